// Single steps on a grid with diagonals.
import { firstHeading, withoutFirstExit } from '../headings';
import { COMPASS_X, COMPASS_Y, isDiagonal } from './compass';
import { isSettled, reach, type Search } from './search';
import { wrapped } from './terrain';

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
