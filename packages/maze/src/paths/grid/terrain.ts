// What a grid holds, and which moves it allows. A tile is one number here, y × width + x.
import type { Tile } from '../../model/layout';
import { hasExit, onlyExit, withExits } from '../headings';
import { COMPASS_X, COMPASS_Y, halfLeftOf, leftOf, STRAIGHT_HEADINGS } from './compass';

export const WALL = 0;
export const HIGHEST_COST = 255;

export interface Shape {
  readonly width: number;
  readonly height: number;
  readonly diagonal: boolean;
  readonly wrap: boolean;
}

export interface Terrain extends Shape {
  readonly costs: Uint8Array;
  /** For each tile, a bit for each heading that leads somewhere. Every move can be made backwards too. */
  readonly exits: Uint8Array;
  /** How many tiles have each cost. */
  readonly census: Int32Array;
  /** The lowest and the highest cost of an open tile. */
  lowest: number;
  highest: number;
}

/** Brings a coordinate that is one step off the grid round to the other side. */
export function wrapped(coordinate: number, size: number): number {
  if (coordinate < 0) return size - 1;
  return coordinate === size ? 0 : coordinate;
}

/** The tile one step away, round the edge if need be. */
export function neighbour({ width, height }: Shape, x: number, y: number, heading: number): number {
  return wrapped(y + COMPASS_Y[heading], height) * width + wrapped(x + COMPASS_X[heading], width);
}

/** The same in coordinates. */
export function stepFrom({ width, height }: Shape, { x, y }: Tile, heading: number): Tile {
  return { x: wrapped(x + COMPASS_X[heading], width), y: wrapped(y + COMPASS_Y[heading], height) };
}

export function crossesEdge({ width, height }: Shape, x: number, y: number, heading: number): boolean {
  const toX = x + COMPASS_X[heading];
  const toY = y + COMPASS_Y[heading];
  return toX < 0 || toY < 0 || toX === width || toY === height;
}

export const isUniform = ({ lowest, highest }: Terrain): boolean => lowest === highest;

export function createTerrain({ width, height, diagonal, wrap }: Shape, costs: Uint8Array): Terrain {
  const exits = new Uint8Array(costs.length);
  const census = new Int32Array(HIGHEST_COST + 1);
  const terrain = { width, height, diagonal, wrap, costs, exits, census, lowest: WALL, highest: WALL };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      census[costs[y * width + x]]++;
      updateExits(terrain, x, y);
    }
  }
  updateRange(terrain);
  return terrain;
}

/** Leaves the exits alone. They need updating around a tile that becomes a wall, or stops being one. */
export function changeCost(terrain: Terrain, tile: number, cost: number): void {
  const { costs, census } = terrain;
  const before = costs[tile];
  costs[tile] = cost;
  census[before]--;
  census[cost]++;
  if (census[before] === 0 || census[cost] === 1) updateRange(terrain);
}

function updateRange(terrain: Terrain): void {
  terrain.lowest = WALL;
  terrain.highest = WALL;
  for (let cost = 1; cost <= HIGHEST_COST; cost++) {
    if (terrain.census[cost] === 0) continue;
    if (terrain.lowest === WALL) terrain.lowest = cost;
    terrain.highest = cost;
  }
}

export function updateExits(terrain: Terrain, x: number, y: number): void {
  const tile = y * terrain.width + x;
  const straight = terrain.costs[tile] === WALL ? 0 : straightExits(terrain, x, y);
  terrain.exits[tile] = terrain.diagonal ? withExits(straight, diagonalExits(terrain, x, y, straight)) : straight;
}

function straightExits(terrain: Terrain, x: number, y: number): number {
  let exits = 0;
  for (let heading = 0; heading < STRAIGHT_HEADINGS; heading++) {
    if (!terrain.wrap && crossesEdge(terrain, x, y, heading)) continue;
    const to = neighbour(terrain, x, y, heading);
    // On a wrapped grid one tile across, a step that way would lead back to the same tile.
    if (to === y * terrain.width + x || terrain.costs[to] === WALL) continue;
    exits = withExits(exits, onlyExit(heading));
  }
  return exits;
}

/** No diagonal cuts a wall's corner, so it needs the straight exits on both its sides. */
function diagonalExits(terrain: Terrain, x: number, y: number, straight: number): number {
  let exits = 0;
  for (let side = 0; side < STRAIGHT_HEADINGS; side++) {
    if (!hasExit(straight, side) || !hasExit(straight, leftOf(side))) continue;
    const heading = halfLeftOf(side);
    if (terrain.costs[neighbour(terrain, x, y, heading)] !== WALL) exits = withExits(exits, onlyExit(heading));
  }
  return exits;
}
