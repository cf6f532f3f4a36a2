// Stepcade remembers mazes and targets, so none is asked about again until long after it has been forgotten.
import { generateMaze, parseMaze, shortestPath, type Tile } from 'stepcade/maze';
import { dice } from '../dice';
import type { Work } from '../measure/probes';
import { l1PathFinder } from '../peers/paths';
import { times } from '../times';

const SIDE = 101;
/** Several times as many as Stepcade remembers. */
const MAZES = 50;

/** Gives a maze the form that a library takes, which is never timed, and returns the library's preparation. */
type Library = (rows: readonly string[]) => () => Search;

/** Returns the number of moves. */
type Search = (from: Tile, to: Tile) => number;

export const STEPCADE: Library = (rows) => {
  const text = rows.join('\n');
  return () => {
    const layout = parseMaze(text);
    return (from, to) => (shortestPath(layout, from, to)?.length ?? 0) - 1;
  };
};

export const L1_PATH_FINDER: Library = (rows) => {
  const { ndarray, createPlanner } = l1PathFinder();
  const walls = Uint8Array.from(rows.join(''), (mark) => Number(mark === '#'));
  return () => {
    const planner = createPlanner(ndarray(walls, [SIDE, SIDE]));
    return (from, to) => planner.search(from.y, from.x, to.y, to.x, []);
  };
};

/** The peer knows no tunnels, so they are walled up. */
const rowsOf = (seed: number): string[] =>
  generateMaze(seed, { width: SIDE, height: SIDE }).tiles.map((row) => `#${row.slice(1, -1)}#`);

function openTiles(rows: readonly string[]): Tile[] {
  const all = rows.flatMap((row, y) => times(row.length, (x) => ({ x, y })));
  return all.filter(({ x, y }) => rows[y][x] !== '#');
}

/** Works through a list, round and round, a few at each run. The answer is the lengths of one whole round. */
function cycling<Item>(items: readonly Item[], perRun: number, lengthOf: (item: Item) => number): Work {
  let asked = 0;
  return {
    answer: items.map(lengthOf),
    run: () => times(perRun, () => lengthOf(items[asked++ % items.length])).length,
  };
}

/** One path in each maze, so that every search pays for the preparation. */
export function firstPaths(library: Library): Work {
  const random = dice();
  const problems = times(MAZES, (seed) => {
    const rows = rowsOf(seed);
    const open = openTiles(rows);
    return { prepare: library(rows), from: random.pick(open), to: random.pick(open) };
  });
  return cycling(problems, 1, ({ prepare, from, to }) => prepare()(from, to));
}

/** Paths in one maze, to each of its thousands of open tiles in turn. */
export function laterPaths(library: Library): Work {
  const random = dice();
  const rows = rowsOf(0);
  const open = openTiles(rows);
  const search = library(rows)();
  const problems = random.shuffle(open).map((to) => ({ from: random.pick(open), to }));
  return cycling(problems, 200, ({ from, to }) => search(from, to));
}
