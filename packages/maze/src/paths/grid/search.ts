// A* from the targets outwards, so that each tile learns its cost to the nearest target and its first move there.
//
// A cost is kept as two integers, the sums for straight and for diagonal moves. Equal ways then have exactly equal
// costs, in whatever order their moves were added.
import type { Tile } from '../../model/layout';
import { type Buckets, createBuckets } from '../buckets';
import { firstHeading, opposite, withoutFirstExit } from '../headings';
import { COMPASS_X, COMPASS_Y, isDiagonal, NO_HEADING } from './compass';
import { createHeap, type Heap, pop, push } from './heap';
import { type Terrain, WALL, wrapped } from './terrain';

/** The working memory for one search at a time. A tile's entries count only if its mark is from this search. */
export interface Search {
  readonly terrain: Terrain;
  /** The tiles that have been reached and wait to be settled. A search uses one queue or the other. */
  readonly heap: Heap;
  readonly buckets: Buckets;
  /** `stamp` on a tile that has been reached, one more once its cost is final, and less on any other. */
  readonly marks: Uint16Array;
  readonly straightSums: Int32Array;
  readonly diagonalSums: Int32Array;
  /** The heading on which each tile was reached, and in how many steps from the tile that reached it. */
  readonly headings: Uint8Array;
  readonly steps: Uint16Array;
  stamp: number;
  /** Where the search is making for. */
  goalX: number;
  goalY: number;
  /** The least that each step still to go can cost, or 0 if there is no goal. */
  leastCost: number;
}

/** Reaches the tiles that come after one whose cost is final. */
export type Expand = (search: Search, x: number, y: number) => void;

const LAST_STAMP = 0xfffe;

export const totalOf = (straightSum: number, diagonalSum: number): number => straightSum + diagonalSum * Math.SQRT2;

export const costOf = (search: Search, tile: number): number =>
  totalOf(search.straightSums[tile], search.diagonalSums[tile]);

export const isSettled = ({ marks, stamp }: Search, tile: number): boolean => marks[tile] > stamp;

/** The heading from a settled tile towards its target, or NO_HEADING on the target. */
export function headingBack({ headings }: Search, tile: number): number {
  return headings[tile] === NO_HEADING ? NO_HEADING : opposite(headings[tile]);
}

export function createSearch(terrain: Terrain): Search {
  const tiles = terrain.costs.length;
  return {
    terrain,
    heap: createHeap(),
    buckets: createBuckets(),
    marks: new Uint16Array(tiles),
    straightSums: new Int32Array(tiles),
    diagonalSums: new Int32Array(tiles),
    headings: new Uint8Array(tiles),
    steps: new Uint16Array(tiles),
    stamp: 0,
    goalX: 0,
    goalY: 0,
    leastCost: 0,
  };
}

/** Forgets the last search, and starts one from those targets that are no walls. With no goal it spreads evenly. */
export function begin(search: Search, targets: readonly Tile[], goal: Tile | null): void {
  const { costs, width, lowest } = search.terrain;
  if (search.stamp === LAST_STAMP) {
    search.marks.fill(0);
    search.stamp = 0;
  }
  search.stamp += 2;
  search.heap.size = 0;
  search.goalX = goal?.x ?? 0;
  search.goalY = goal?.y ?? 0;
  search.leastCost = goal ? lowest : 0;
  for (const { x, y } of targets) {
    if (costs[y * width + x] !== WALL) reach(search, x, y, NO_HEADING, 0, 0, 0);
  }
}

/** Goes on until the cost of `wanted` is final, or of every tile with a way. */
export function searchByHeap(search: Search, wanted: number, expand: Expand): void {
  const { heap, terrain } = search;
  while (heap.size > 0) {
    const tile = pop(heap);
    if (isSettled(search, tile)) continue; // it was reached again more cheaply
    search.marks[tile] = search.stamp + 1;
    const x = tile % terrain.width;
    expand(search, x, (tile - x) / terrain.width);
    if (tile === wanted) return;
  }
}

/** Notes a way to a tile, unless one as cheap is known. */
export function reach(
  search: Search,
  x: number,
  y: number,
  heading: number,
  steps: number,
  straightSum: number,
  diagonalSum: number,
): void {
  const tile = y * search.terrain.width + x;
  if (search.marks[tile] >= search.stamp && costOf(search, tile) <= totalOf(straightSum, diagonalSum)) return;
  search.marks[tile] = search.stamp;
  search.straightSums[tile] = straightSum;
  search.diagonalSums[tile] = diagonalSum;
  search.headings[tile] = heading;
  search.steps[tile] = steps;
  push(search.heap, tile, leastTotal(search, x, y, straightSum, diagonalSum));
}

/** What a way through a tile would cost in all if nothing but the cheapest ground lay between it and the goal. */
function leastTotal(search: Search, x: number, y: number, straightSum: number, diagonalSum: number): number {
  const { terrain, leastCost } = search;
  const across = gap(x, search.goalX, terrain.width, terrain.wrap);
  const down = gap(y, search.goalY, terrain.height, terrain.wrap);
  const diagonals = terrain.diagonal ? Math.min(across, down) : 0;
  const straights = across + down - 2 * diagonals;
  return totalOf(straightSum + straights * leastCost, diagonalSum + diagonals * leastCost);
}

/** How far apart two coordinates are. */
export function gap(from: number, to: number, size: number, wrap: boolean): number {
  const direct = Math.abs(to - from);
  return wrap ? Math.min(direct, size - direct) : direct;
}

// Single steps on a grid with diagonals.

/** Reaches each neighbour. The search runs backwards, so the tile entered is the one being expanded. */
export function expandBySteps(search: Search, x: number, y: number): void {
  const { width, height, exits, costs } = search.terrain;
  const tile = y * width + x;
  const cost = costs[tile];
  const straightSum = search.straightSums[tile];
  const diagonalSum = search.diagonalSums[tile];
  for (let rest = exits[tile]; rest !== 0; rest = withoutFirstExit(rest)) {
    const heading = firstHeading(rest);
    const toX = wrapped(x + COMPASS_X[heading], width);
    const toY = wrapped(y + COMPASS_Y[heading], height);
    if (isSettled(search, toY * width + toX)) continue;
    if (isDiagonal(heading)) reach(search, toX, toY, heading, 1, straightSum, diagonalSum + cost);
    else reach(search, toX, toY, heading, 1, straightSum + cost, diagonalSum);
  }
}
