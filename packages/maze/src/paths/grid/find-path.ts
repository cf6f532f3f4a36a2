import { validate } from '@stepcade/core';
import { flag, object } from '@stepcade/core/internal';
import * as v from 'valibot';
import type { Tile } from '../../model/layout';
import { NO_HEADING } from './compass';
import type { Grid } from './grid';
import { requireGridTile } from './input';
import { costOf, headingBack, type Search } from './search';
import { nearestReachable, searchTowards } from './strategy';
import { tablesOf } from './tables';
import { stepFrom, WALL } from './terrain';

/**
 * Finds a cheapest path across a weighted grid, by A* or, while all open tiles cost the same, by jump point search.
 *
 * A move costs what the tile entered costs, times √2 if it is diagonal, and no diagonal cuts a wall's corner. Ties
 * depend only on the arguments and the grid's present costs, so results are safe for replays and lockstep multiplayer.
 * For many actors with one goal, use {@link flowField}.
 *
 * @param grid - What {@link createGrid} returned.
 * @param from - The start, whose own cost is not paid.
 * @param to - The goal.
 * @param options - With `nearest: true`, a goal that cannot be reached gives the path to the reachable tile that is
 * nearest to it in a straight line. Of several, that is the cheapest to get to.
 * @returns The path and its cost. Null if the start is a wall, and without `nearest` if there is no path.
 * @throws `invalid-argument`, if a tile is off the grid, `grid` is not a grid, or an option is unknown.
 *
 * @example
 * ```ts
 * import { createGrid, findPath } from 'stepcade/maze';
 *
 * const grid = createGrid({ width: 3, height: 2 });
 * const [guard, gate] = [{ x: 0, y: 0 }, { x: 2, y: 0 }];
 * console.log(findPath(grid, guard, gate)?.cost); // => 2
 *
 * // With mud in the way, the guard's first step is the start of a detour.
 * grid.setCost(1, 0, 9);
 * const detour = findPath(grid, guard, gate);
 * console.log(detour?.cost, detour?.tiles[1]); // => 4 { x: 0, y: 1 }
 * ```
 *
 * @category Pathfinding
 */
export function findPath(
  grid: Grid,
  from: Tile,
  to: Tile,
  options?: {
    /**
     * Whether to go as near as can be to a goal that cannot be reached.
     * @defaultValue `false`
     */
    readonly nearest?: boolean;
  },
): {
  /** Every tile of the path, both ends included. The next step is `tiles[1]`, unless `from` is `to`. */
  tiles: Tile[];
  /** The total cost of its moves. */
  cost: number;
} | null {
  const tables = tablesOf(grid, 'grid');
  const { terrain } = tables;
  const start = requireGridTile(terrain, from, 'from');
  const target = requireGridTile(terrain, to, 'to');
  const nearest = options !== undefined && validate(optionsSchema, options, 'invalid-argument').nearest;
  const tile = start.y * terrain.width + start.x;
  if (terrain.costs[tile] === WALL) return null;
  const searchFor = (goal: Tile) => searchTowards(tables, goal, start)(start);
  const search = searchFor(target) ?? (nearest ? searchFor(nearestReachable(tables, start, target)) : null);
  if (!search) return null;
  return { tiles: walkBack(search, start), cost: costOf(search, tile) };
}

const optionsSchema = object({ nearest: v.optional(flag()) });

/** The tiles from a settled one to the target, with those that were jumped over. */
function walkBack(search: Search, start: Tile): Tile[] {
  const { terrain } = search;
  const tiles = [start];
  let here = start;
  while (true) {
    const tile = here.y * terrain.width + here.x;
    const heading = headingBack(search, tile);
    if (heading === NO_HEADING) return tiles;
    for (let step = 0; step < search.steps[tile]; step++) {
      here = stepFrom(terrain, here, heading);
      tiles.push(here);
    }
  }
}
