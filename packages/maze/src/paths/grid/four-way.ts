// A* by single steps on a grid without diagonals. There every cost is an integer, so buckets can stand in for the
// heap. That, and one loop with its tables in local variables, make it about twice as fast as `searchByHeap`.

import { empty, put, take } from '../buckets';
import { firstHeading, withoutFirstExit } from '../headings';
import { COMPASS_X, COMPASS_Y } from './compass';
import { pop } from './heap';
import { gap, type Search } from './search';
import { wrapped } from './terrain';

/** Moves the targets of a search that has just begun from its heap to its buckets. They must all have one key. */
export function switchToBuckets({ heap, buckets }: Search): void {
  const key = Math.trunc(heap.keys[0]); // an integer already, but stored as a float, which is slower
  empty(buckets, key);
  while (heap.size > 0) put(buckets, pop(heap), key);
}

/** 1 if a tile has not been reached, or only at more than this sum, and else 0. Either makes a difference negative. */
const improves = (marks: Uint16Array, sums: Int32Array, tile: number, stamp: number, sum: number) =>
  ((marks[tile] - stamp) | (sum - sums[tile])) >>> 31;

/** Goes on until the cost of `wanted` is final, or of every tile with a way. */
export function searchFourWays(search: Search, wanted: number): void {
  const { buckets, marks, straightSums, headings, steps, stamp, goalX, goalY, leastCost } = search;
  const { width, height, wrap, costs, exits } = search.terrain;
  while (buckets.size > 0) {
    const tile = take(buckets);
    if (marks[tile] > stamp) continue; // it was reached again more cheaply
    marks[tile] = stamp + 1;
    const y = (tile / width) | 0;
    const x = tile - y * width;
    const sum = straightSums[tile] + costs[tile];
    // Most neighbours have as cheap a way already, and no processor can predict which. So a mask sifts them first.
    const up = improves(marks, straightSums, wrapped(y - 1, height) * width + x, stamp, sum);
    const left = improves(marks, straightSums, y * width + wrapped(x - 1, width), stamp, sum);
    const down = improves(marks, straightSums, wrapped(y + 1, height) * width + x, stamp, sum);
    const right = improves(marks, straightSums, y * width + wrapped(x + 1, width), stamp, sum);
    const better = up | (left << 1) | (down << 2) | (right << 3);
    for (let rest = exits[tile] & better; rest !== 0; rest = withoutFirstExit(rest)) {
      const heading = firstHeading(rest);
      const toX = wrapped(x + COMPASS_X[heading], width);
      const toY = wrapped(y + COMPASS_Y[heading], height);
      const to = toY * width + toX;
      if (!improves(marks, straightSums, to, stamp, sum)) continue; // on a narrow torus, two ways lead to one tile
      marks[to] = stamp;
      straightSums[to] = sum;
      headings[to] = heading;
      steps[to] = 1;
      put(buckets, to, sum + leastCost * (gap(toX, goalX, width, wrap) + gap(toY, goalY, height, wrap)));
    }
    if (tile === wanted) return;
  }
}
