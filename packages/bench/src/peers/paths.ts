// The parts of the three path finders that are used.
import type { Tile } from 'stepcade/maze';
import { peer } from './load';

interface Planner {
  /** Returns the length, and puts the corners of the path in `path`. */
  search(fromY: number, fromX: number, toY: number, toX: number, path: number[]): number;
}

export function l1PathFinder() {
  return {
    ndarray: peer<(cells: Uint8Array, shape: number[]) => object>('ndarray'),
    createPlanner: peer<(walls: object) => Planner>('l1-path-finder'),
  };
}

/** What a search of pathfinding writes on the nodes of its grid. */
export interface SearchMarks {
  opened: boolean;
  closed: boolean;
  h: number;
  parent: object | null;
}

interface Pathfinding {
  Grid: new (walls: number[][]) => { nodes: SearchMarks[][] };
  DiagonalMovement: { OnlyWhenNoObstacles: number };
  JumpPointFinder(options: { diagonalMovement: number }): {
    findPath(fromX: number, fromY: number, toX: number, toY: number, grid: object): [x: number, y: number][];
  };
}

export const pathfinding = () => peer<Pathfinding>('pathfinding');

interface EasyStar {
  setGrid(tiles: number[][]): void;
  setAcceptableTiles(kinds: number[]): void;
  setTileCost(kind: number, cost: number): void;
  enableSync(): void;
  findPath(fromX: number, fromY: number, toX: number, toY: number, onPath: (path: Tile[]) => void): void;
  calculate(): void;
}

export const easystar = () => new (peer<{ js: new () => EasyStar }>('easystarjs').js)();
