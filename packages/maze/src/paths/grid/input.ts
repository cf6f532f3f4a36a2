// Checks of the tiles and costs that callers give. They run for every tile of a grid, so they use no schema.
import { describe } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import type { Tile } from '../../model/layout';
import { HIGHEST_COST, type Shape } from './terrain';

const isBelow = (value: number, limit: number): boolean => Number.isInteger(value) && value >= 0 && value < limit;

export const isCost = (cost: number): boolean => isBelow(cost, HIGHEST_COST + 1);

export function rejectCost(cost: unknown, x: number, y: number): never {
  const expected = `0 for a wall or an integer from 1 to ${HIGHEST_COST}`;
  return fail('invalid-argument', 'cost', `expected ${expected} at x ${x}, y ${y}, got ${describe(cost)}`);
}

/** The index of the tile at a caller's coordinates. Without a path, an error names the coordinate at fault. */
export function requirePlace({ width, height }: Shape, x: number, y: number, path?: string): number {
  if (isBelow(x, width) && isBelow(y, height)) return y * width + x;
  const problem = `expected a tile of the ${width} by ${height} grid, got x ${describe(x)}, y ${describe(y)}`;
  return fail('invalid-argument', path ?? (isBelow(x, width) ? 'y' : 'x'), problem);
}

/** A plain copy of a caller's tile, which may be an actor with more fields. */
export function requireGridTile(shape: Shape, tile: Tile, path: string): Tile {
  const { x, y } = tile ?? {};
  requirePlace(shape, x, y, path);
  return { x: x + 0, y: y + 0 }; // -0 becomes 0
}
