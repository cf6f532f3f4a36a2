// Jump point search, after Harabor and Grastien, for grids whose open tiles all cost the same.
//
// Of many equally cheap ways it follows only the one that sweeps first and dashes later. A dash goes straight, and
// turns only where a side opens. A sweep goes diagonally, or vertically on a grid without diagonals, and tries a
// dash to each side at every step. Only the tiles where something turns up go on the heap. Both also stop at the edge
// of a wrapped grid, so that only a jump's first step ever wraps, and none goes round for ever.
import { hasExit, onlyExit, withExits } from '../headings';
import {
  COMPASS,
  COMPASS_X,
  COMPASS_Y,
  halfLeftOf,
  halfRightOf,
  isDiagonal,
  leftOf,
  NO_HEADING,
  rightOf,
} from './compass';
import { reach, type Search } from './search';
import { type Stops, sideOpenings, stepsToStop } from './stops';
import { crossesEdge, type Terrain, wrapped } from './terrain';

/** The length of a jump that finds nothing. */
const DEAD_END = 0;

/** A sweep rests on the heap after this many steps, so that a short way on a wide plain does not sweep it all. */
const LONGEST_SWEEP = 16;

const isSweep = ({ diagonal }: Terrain, heading: number): boolean =>
  diagonal ? isDiagonal(heading) : COMPASS_X[heading] === 0;

const rightDashOf = (sweep: number): number => (isDiagonal(sweep) ? halfRightOf(sweep) : rightOf(sweep));

const leftDashOf = (sweep: number): number => leftOf(isDiagonal(sweep) ? halfRightOf(sweep) : sweep);

/** Reaches the next jump point on each heading that is worth following. */
export function expandByJumps(search: Search, stops: Stops, x: number, y: number): void {
  const { terrain } = search;
  const tile = y * terrain.width + x;
  const exits = terrain.exits[tile];
  const worthwhile = worthwhileHeadings(terrain, x, y, search.headings[tile]);
  for (let heading = 0; heading < COMPASS.length; heading++) {
    if (!hasExit(worthwhile, heading) || !hasExit(exits, heading)) continue;
    const steps = isSweep(terrain, heading) ? sweep(search, stops, x, y, heading) : dash(search, stops, x, y, heading);
    if (steps !== DEAD_END) land(search, x, y, heading, steps);
  }
}

function worthwhileHeadings(terrain: Terrain, x: number, y: number, arrival: number): number {
  if (arrival === NO_HEADING) return terrain.exits[y * terrain.width + x];
  let headings = onlyExit(arrival);
  if (isSweep(terrain, arrival)) {
    headings = withExits(headings, onlyExit(leftDashOf(arrival)));
    return withExits(headings, onlyExit(rightDashOf(arrival)));
  }
  const openings = sideOpenings(terrain, x, y, arrival);
  const right = rightOf(arrival);
  if (hasExit(openings, leftOf(arrival))) headings = withExits(headings, onlyExit(halfLeftOf(arrival)));
  if (hasExit(openings, right)) headings = withExits(headings, onlyExit(halfLeftOf(right)));
  return withExits(headings, openings);
}

/** How many steps a dash takes to the goal or to a tile where the way may turn. */
function dash(search: Search, stops: Stops, fromX: number, fromY: number, heading: number): number {
  const { terrain, goalX, goalY } = search;
  const { width, height, exits } = terrain;
  if (!hasExit(exits[fromY * width + fromX], heading)) return DEAD_END;
  const stepX = COMPASS_X[heading];
  const stepY = COMPASS_Y[heading];
  const x = wrapped(fromX + stepX, width);
  const y = wrapped(fromY + stepY, height);
  const toStop = stepsToStop(stops, terrain, x, y, heading);
  if (stepX === 0 ? x === goalX : y === goalY) {
    const toGoal = (goalX - x) * stepX + (goalY - y) * stepY;
    if (toGoal >= 0 && toGoal <= toStop) return 1 + toGoal;
  }
  const stopX = x + toStop * stepX;
  const stopY = y + toStop * stepY;
  const goesOn = hasExit(exits[stopY * width + stopX], heading) || sideOpenings(terrain, stopX, stopY, heading) !== 0;
  return goesOn ? 1 + toStop : DEAD_END;
}

/** How many steps a sweep takes to the goal or to a tile from which a dash finds something. */
function sweep(search: Search, stops: Stops, fromX: number, fromY: number, heading: number): number {
  const { terrain, goalX, goalY } = search;
  const { width, height, exits } = terrain;
  const left = leftDashOf(heading);
  const right = rightDashOf(heading);
  let x = wrapped(fromX + COMPASS_X[heading], width);
  let y = wrapped(fromY + COMPASS_Y[heading], height);
  for (let steps = 1; ; steps++) {
    if (x === goalX && y === goalY) return steps;
    if (dash(search, stops, x, y, left) !== DEAD_END) return steps;
    if (dash(search, stops, x, y, right) !== DEAD_END) return steps;
    if (!hasExit(exits[y * width + x], heading)) return DEAD_END;
    if (steps === LONGEST_SWEEP || crossesEdge(terrain, x, y, heading)) return steps;
    x += COMPASS_X[heading];
    y += COMPASS_Y[heading];
  }
}

function land(search: Search, x: number, y: number, heading: number, steps: number): void {
  const { width, height, lowest } = search.terrain;
  const toX = wrapped(x + COMPASS_X[heading], width) + (steps - 1) * COMPASS_X[heading];
  const toY = wrapped(y + COMPASS_Y[heading], height) + (steps - 1) * COMPASS_Y[heading];
  const straightSum = search.straightSums[y * width + x];
  const diagonalSum = search.diagonalSums[y * width + x];
  const cost = steps * lowest;
  if (isDiagonal(heading)) reach(search, toX, toY, heading, steps, straightSum, diagonalSum + cost);
  else reach(search, toX, toY, heading, steps, straightSum + cost, diagonalSum);
}
