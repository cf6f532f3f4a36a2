import assert from 'node:assert/strict';
import { createGrid, findPath, type Grid, type Tile } from 'stepcade/maze';
import { dice } from '../dice';
import type { Work } from '../measure/probes';
import { easystar, pathfinding, type SearchMarks } from '../peers/paths';
import { times } from '../times';
import { type GameMap, gameMap } from './game-map';

const COSTS = [1, 2, 3, 4];
/** The side of a square of ground that has one cost. */
const PATCH = 8;

const eightWayGrid = ({ width, height, isOpen }: GameMap): Grid =>
  createGrid({ width, height, diagonal: true, cost: (x, y) => Number(isOpen[y][x]) });

export function eightWayPaths(map = gameMap()): Work {
  const grid = eightWayGrid(map);
  return { run: () => map.problems.filter(({ from, to }) => findPath(grid, from, to)).length };
}

const lengthOf = (path: readonly [number, number][]): number =>
  path.slice(1).reduce((sum, [x, y], at) => sum + Math.hypot(x - path[at][0], y - path[at][1]), 0);

function wipe(node: SearchMarks): void {
  node.opened = false;
  node.closed = false;
  node.h = 0;
  node.parent = null;
}

/** The peer keeps its default heuristic, which is its fastest and may miss the shortest path. */
export function peerEightWayPaths(map = gameMap()): Work {
  const { Grid, JumpPointFinder, DiagonalMovement } = pathfinding();
  const grid = new Grid(map.isOpen.map((row) => row.map((isOpen) => Number(!isOpen))));
  const finder = JumpPointFinder({ diagonalMovement: DiagonalMovement.OnlyWhenNoObstacles });
  const search = ({ from, to }: GameMap['problems'][number]) => finder.findPath(from.x, from.y, to.x, to.y, grid);
  // A search spoils the grid. The peer's manual copies it each time, which would cost more than the search.
  const nodes = grid.nodes.flat();
  const reset = () => nodes.forEach(wipe);

  const ours = eightWayGrid(map);
  for (const problem of map.problems) {
    reset();
    const shortest = findPath(ours, problem.from, problem.to);
    assert(shortest && lengthOf(search(problem)) > shortest.cost - 1e-6, "The peer's path is missing, or shorter");
  }
  let asked = 0;
  return { reset, run: () => Math.sign(search(map.problems[asked++ % map.problems.length]).length) };
}

function patchyCosts({ width, height, isOpen }: GameMap): number[][] {
  const random = dice();
  const patches = times(Math.ceil(height / PATCH), () => times(Math.ceil(width / PATCH), () => random.pick(COSTS)));
  const costAt = (x: number, y: number) => patches[Math.floor(y / PATCH)][Math.floor(x / PATCH)];
  return isOpen.map((row, y) => row.map((open, x) => (open ? costAt(x, y) : 0)));
}

/** `search` first gives the target a new cost. The answer is the cost of each path. */
function changing({ problems }: GameMap, search: (from: Tile, to: Tile, cost: number) => number | undefined): Work {
  const random = dice();
  const searchAll = () => problems.map(({ from, to }) => search(from, to, random.pick(COSTS)));
  return { answer: searchAll(), run: () => searchAll().length };
}

export function weightedPaths(map = gameMap()): Work {
  const costs = patchyCosts(map);
  const grid = createGrid({ width: map.width, height: map.height, cost: (x, y) => costs[y][x] });
  return changing(map, (from, to, cost) => {
    grid.setCost(to.x, to.y, cost);
    return findPath(grid, from, to)?.cost;
  });
}

export function peerWeightedPaths(map = gameMap()): Work {
  const costs = patchyCosts(map);
  const finder = easystar();
  finder.setGrid(costs);
  finder.setAcceptableTiles(COSTS);
  for (const cost of COSTS) finder.setTileCost(cost, cost);
  finder.enableSync();
  return changing(map, (from, to, cost) => {
    costs[to.y][to.x] = cost;
    let path: readonly Tile[] = [];
    finder.findPath(from.x, from.y, to.x, to.y, (found) => {
      path = found;
    });
    finder.calculate();
    return path.slice(1).reduce((sum, { x, y }) => sum + costs[y][x], 0);
  });
}
