// Where a straight jump must stop and look round. Jump point search spends most of its time on such jumps, so each
// straight heading has a bit for each tile, in the order in which that heading meets them, and 32 are read at once.
import { hasExit, onlyExit, opposite, withExits, withoutExits } from '../headings';
import { COMPASS_X, COMPASS_Y, leftOf, rightOf, STRAIGHT_HEADINGS } from './compass';
import { crossesEdge, neighbour, type Shape, type Terrain } from './terrain';

export type Stops = Int32Array;

const WORD_BITS = 32;
const wordOf = (bit: number): number => bit >>> 5;
const placeInWord = (bit: number): number => bit & (WORD_BITS - 1);
const trailingZeros = (word: number): number => WORD_BITS - 1 - Math.clz32(word & -word);

function bitOf({ width, height }: Shape, x: number, y: number, heading: number): number {
  const tiles = width * height;
  const place = COMPASS_Y[heading] === 0 ? y * width + x : x * height + y;
  const isForwards = COMPASS_X[heading] + COMPASS_Y[heading] > 0;
  return heading * tiles + (isForwards ? place : tiles - 1 - place);
}

/** The side exits of a tile that the tile behind it lacks: in the literature, its forced neighbours. */
export function sideOpenings(terrain: Terrain, x: number, y: number, heading: number): number {
  const { exits, width } = terrain;
  const behind = neighbour(terrain, x, y, opposite(heading));
  const sides = withExits(onlyExit(leftOf(heading)), onlyExit(rightOf(heading)));
  return withoutExits(exits[y * width + x], exits[behind]) & sides;
}

export function createStops(terrain: Terrain): Stops {
  const stops = new Int32Array(Math.ceil((STRAIGHT_HEADINGS * terrain.costs.length) / WORD_BITS));
  for (let y = 0; y < terrain.height; y++) {
    for (let x = 0; x < terrain.width; x++) updateStops(stops, terrain, x, y);
  }
  return stops;
}

/** A jump stops before a wall, at the edge of the grid, and where a side opens. */
export function updateStops(stops: Stops, terrain: Terrain, x: number, y: number): void {
  const exits = terrain.exits[y * terrain.width + x];
  for (let heading = 0; heading < STRAIGHT_HEADINGS; heading++) {
    const isLast = !hasExit(exits, heading) || crossesEdge(terrain, x, y, heading);
    const bit = bitOf(terrain, x, y, heading);
    const mask = 1 << placeInWord(bit);
    if (isLast || sideOpenings(terrain, x, y, heading) !== 0) stops[wordOf(bit)] |= mask;
    else stops[wordOf(bit)] &= ~mask;
  }
}

/** How many steps it is to the next stop, which may be the tile itself. Every row and column ends in one. */
export function stepsToStop(stops: Stops, shape: Shape, x: number, y: number, heading: number): number {
  const start = bitOf(shape, x, y, heading);
  let word = wordOf(start);
  const ahead = stops[word] >> placeInWord(start);
  if (ahead !== 0) return trailingZeros(ahead);
  word++;
  while (stops[word] === 0) word++;
  return word * WORD_BITS + trailingZeros(stops[word]) - start;
}
