import { validate } from '@stepcade/core';
import { flag, integer, object, tooLarge } from '@stepcade/core/internal';
import * as v from 'valibot';
import { isCost, rejectCost, requirePlace } from './input';
import { TABLES, type Tables, updateCost } from './tables';
import { createTerrain } from './terrain';

/**
 * A weighted tile map for pathfinding, made by {@link createGrid}. A tile costs 1 to 255 to enter, or is a wall, with
 * 0.
 *
 * A grid is mutable and is not JSON. Keep the terrain in your game's state, and the grid beside it.
 *
 * @category Pathfinding
 */
export interface Grid {
  /** Its columns. */
  readonly width: number;
  /** Its rows. */
  readonly height: number;
  /** Whether moves go eight ways, rather than four. */
  readonly diagonal: boolean;
  /** Whether each edge leads to the opposite one. */
  readonly wrap: boolean;
  /**
   * Reads a tile's cost.
   *
   * @param x - The column, from 0.
   * @param y - The row, from 0.
   * @returns What the tile costs to enter, or 0 for a wall.
   * @throws `invalid-argument`, if the tile is off the grid, even one that wraps.
   */
  costAt(x: number, y: number): number;
  /**
   * Changes a tile's cost in place, as when a door closes or a tower is built. It takes constant time.
   *
   * @param x - The column, from 0.
   * @param y - The row, from 0.
   * @param cost - 0 for a wall, or an integer from 1 to 255.
   * @throws `invalid-argument`, if the tile is off the grid or the cost is out of range.
   */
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
 * Makes a weighted grid from your own map, for {@link findPath}, {@link flowField} and {@link look}.
 *
 * Make it once and reuse it, since it keeps its search buffers. Update it with {@link Grid.setCost | setCost}.
 *
 * @param options - Its size, terrain costs and kind of movement.
 * @returns The grid.
 * @throws `too-large`, if a side is over 2,048; `invalid-argument`, if an option or a tile's cost is malformed.
 *
 * @example
 * ```ts
 * import { createGrid } from 'stepcade/maze';
 *
 * const rows = ['..#.', '.~~.'];
 * const costs: Record<string, number> = { '.': 1, '~': 5, '#': 0 };
 * const grid = createGrid({ width: 4, height: 2, cost: (x, y) => costs[rows[y][x]], diagonal: true });
 * console.log(grid.costAt(1, 1), grid.costAt(2, 0)); // => 5 0
 * ```
 *
 * @category Pathfinding
 */
export function createGrid(options: {
  /** Its columns, from 1 to 2,048. */
  readonly width: number;
  /** Its rows, from 1 to 2,048. */
  readonly height: number;
  /**
   * Gives each tile's cost. It is called once for each, in reading order.
   *
   * @param x - The column, from 0 at the left.
   * @param y - The row, from 0 at the top.
   * @returns 0 for a wall, or what the tile costs to enter: an integer from 1 to 255.
   * @defaultValue every tile costs 1
   */
  readonly cost?: (x: number, y: number) => number;
  /**
   * Whether moves go eight ways, rather than four. A diagonal costs √2 times as much, and cuts no wall's corner.
   *
   * @defaultValue `false`
   */
  readonly diagonal?: boolean;
  /**
   * Whether each edge leads to the opposite one, as on a torus.
   *
   * @defaultValue `false`
   */
  readonly wrap?: boolean;
}): Grid {
  requireRoom(options?.width, 'width');
  requireRoom(options?.height, 'height');
  const { width, height, diagonal, wrap } = validate(optionsSchema, options, 'invalid-argument');
  const terrain = createTerrain({ width, height, diagonal, wrap }, readCosts(width, height, options.cost));
  const tables: Tables = { terrain, search: null, stops: null };
  const grid: Grid = {
    width,
    height,
    diagonal,
    wrap,
    costAt: (x, y) => terrain.costs[requirePlace(terrain, x, y)],
    setCost(x, y, cost) {
      requirePlace(terrain, x, y);
      if (!isCost(cost)) rejectCost(cost, x, y);
      updateCost(tables, x, y, cost);
    },
  };
  Object.defineProperty(grid, TABLES, { value: tables });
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
