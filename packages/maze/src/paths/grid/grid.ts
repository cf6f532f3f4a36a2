import { validate } from '@stepcade/core';
import { flag, integer, object, tooLarge } from '@stepcade/core/internal';
import * as v from 'valibot';
import { isCost, rejectCost, requirePlace } from './input';
import { createTerrain } from './terrain';
import { updateCost, WORKINGS, type Workings } from './workings';

/**
 * Tiles that each have a cost: 0 for a wall, and otherwise 1 to 255 to enter. Only {@link createGrid} makes one.
 * It is not JSON, so keep the costs in a game's state and the grid beside it.
 *
 * @example
 * ```ts
 * import { createGrid, type Grid } from 'stepcade/maze';
 *
 * const yard: Grid = createGrid({ width: 8, height: 8 });
 * yard.setCost(3, 4, 0);
 * console.log(yard.costAt(3, 4), yard.costAt(4, 4)); // 0 1
 * ```
 */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** Whether there are eight ways to move, or four. */
  readonly diagonal: boolean;
  /** Whether each edge leads to the opposite one. */
  readonly wrap: boolean;
  /** What a tile costs to enter, or 0 for a wall. The tile must be on the grid, even if that wraps. */
  costAt(x: number, y: number): number;
  /** Changes a tile's cost to an integer from 0 to 255. It takes no longer on a large grid than on a small one. */
  setCost(x: number, y: number, cost: number): void;
}

const LONGEST_GRID_SIDE = 2048;

const optionsSchema = object({
  width: integer(1, LONGEST_GRID_SIDE),
  height: integer(1, LONGEST_GRID_SIDE),
  cost: v.optional(v.function('a function from x and y to a cost')),
  diagonal: v.optional(flag(), false),
  wrap: v.optional(flag(), false),
});

/**
 * Makes a grid for {@link findPath}, {@link flowField} and {@link look}.
 *
 * @param options - Its size, costs and moves. A side longer than 2,048 is `too-large`.
 *
 * @example
 * ```ts
 * import { createGrid } from 'stepcade/maze';
 *
 * const rows = ['..#.', '.~~.'];
 * const prices: Record<string, number> = { '#': 0, '.': 1, '~': 5 };
 * const marsh = createGrid({ width: 4, height: 2, cost: (x, y) => prices[rows[y][x]], diagonal: true });
 * console.log(marsh.costAt(1, 1)); // 5
 * ```
 */
export function createGrid(options: {
  /** From 1 to 2,048. */
  readonly width: number;
  /** From 1 to 2,048. */
  readonly height: number;
  /** Called once for each tile, in reading order: 0 for a wall, or an integer from 1 to 255. By default all cost 1. */
  readonly cost?: (x: number, y: number) => number;
  /** Whether moves may be diagonal; false by default. */
  readonly diagonal?: boolean;
  /** Whether each edge leads to the opposite one; false by default. */
  readonly wrap?: boolean;
}): Grid {
  requireRoom(options?.width, 'width');
  requireRoom(options?.height, 'height');
  const { width, height, diagonal, wrap } = validate(optionsSchema, options, 'invalid-argument');
  const terrain = createTerrain({ width, height, diagonal, wrap }, readCosts(width, height, options.cost));
  const workings: Workings = { terrain, search: null, stops: null };
  const grid: Grid = {
    width,
    height,
    diagonal,
    wrap,
    costAt: (x, y) => terrain.costs[requirePlace(terrain, x, y)],
    setCost(x, y, cost) {
      requirePlace(terrain, x, y);
      if (!isCost(cost)) rejectCost(cost, x, y);
      updateCost(workings, x, y, cost);
    },
  };
  Object.defineProperty(grid, WORKINGS, { value: workings });
  return Object.freeze(grid);
}

function requireRoom(side: unknown, name: string): void {
  if (typeof side === 'number' && side > LONGEST_GRID_SIDE) {
    tooLarge(`The grid's ${name} is ${side}, and the limit is ${LONGEST_GRID_SIDE}`, name);
  }
}

function readCosts(width: number, height: number, costAt?: (x: number, y: number) => number): Uint8Array {
  const costs = new Uint8Array(width * height);
  if (!costAt) return costs.fill(1);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cost = costAt(x, y);
      if (!isCost(cost)) rejectCost(cost, x, y);
      costs[y * width + x] = cost;
    }
  }
  return costs;
}
