import type { Tile } from '../../model/layout';
import { NO_HEADING } from './compass';
import type { Grid } from './grid';
import { requireGridTile } from './input';
import { searchTowards } from './methods';
import { costOf, headingBack, type Search } from './search';
import { stepFrom, WALL } from './terrain';
import { workingsOf } from './workings';

/**
 * Finds a cheapest way across a grid. A move costs what the tile entered costs, times √2 if it is diagonal, and no
 * diagonal cuts a wall's corner. Which of several equal ways it gives depends only on the arguments and the grid's
 * present costs, and is the same on every JavaScript engine.
 *
 * @param grid - What {@link createGrid} returned.
 * @param from - The first tile, whose cost is not paid.
 * @param to - The last tile.
 * @returns Every tile of the way with both ends, and its cost. Null if either end is a wall or there is no way.
 *
 * @example
 * ```ts
 * import { createGrid, findPath } from 'stepcade/maze';
 *
 * const ford = createGrid({ width: 3, height: 2 });
 * ford.setCost(1, 0, 9);
 * const detour = findPath(ford, { x: 0, y: 0 }, { x: 2, y: 0 });
 * console.log(detour?.tiles.length, detour?.cost); // 5 4
 * ```
 */
export function findPath(grid: Grid, from: Tile, to: Tile): { tiles: Tile[]; cost: number } | null {
  const workings = workingsOf(grid, 'grid');
  const { terrain } = workings;
  const start = requireGridTile(terrain, from, 'from');
  const target = requireGridTile(terrain, to, 'to');
  const tile = start.y * terrain.width + start.x;
  if (terrain.costs[tile] === WALL) return null;
  const settle = searchTowards(workings, target, start);
  const search = settle(start);
  if (!search) return null;
  return { tiles: walkBack(search, start), cost: costOf(search, tile) };
}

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
