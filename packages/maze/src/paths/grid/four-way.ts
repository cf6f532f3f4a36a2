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

/** Goes on until the cost of `wanted` is final, or of every tile with a way. */
export function searchFourWays(search: Search, wanted: number): void {
  const { buckets, marks, straightSums, headings, steps, stamp, goalX, goalY, leastCost } = search;
  const { width, height, wrap, costs, exits } = search.terrain;
  while (buckets.size > 0) {
    const tile = take(buckets);
    if (marks[tile] > stamp) continue; // it was reached again more cheaply
    marks[tile] = stamp + 1;
    const y = Math.floor(tile / width);
    const x = tile - y * width;
    const sum = straightSums[tile] + costs[tile];
    for (let rest = exits[tile]; rest !== 0; rest = withoutFirstExit(rest)) {
      const heading = firstHeading(rest);
      const toX = wrapped(x + COMPASS_X[heading], width);
      const toY = wrapped(y + COMPASS_Y[heading], height);
      const to = toY * width + toX;
      if (marks[to] >= stamp && straightSums[to] <= sum) continue;
      marks[to] = stamp;
      straightSums[to] = sum;
      headings[to] = heading;
      steps[to] = 1;
      put(buckets, to, sum + leastCost * (gap(toX, goalX, width, wrap) + gap(toY, goalY, height, wrap)));
    }
    if (tile === wanted) return;
  }
}
