import type { Tile } from '../../model/layout';
import { NO_HEADING } from './compass';
import type { Grid } from './grid';
import { requireGridTile } from './input';
import { costOf, headingBack, isSettled, type Search } from './search';
import { searchEverywhere } from './strategy';
import { tablesOf } from './tables';
import { type Shape, stepFrom } from './terrain';

/**
 * The cheapest path from every tile of a grid to the nearest target, as {@link flowField} returns it.
 *
 * @category Pathfinding
 */
export interface FlowField {
  /**
   * Looks up how far a tile is from the nearest target.
   *
   * @param tile - Any tile of the grid.
   * @returns The cost that {@link findPath} would give: 0 on a target, and null on a wall or where there is no path.
   * @throws `invalid-argument`, if the tile is off the grid.
   */
  costFrom(tile: Tile): number | null;
  /**
   * Looks up the next step towards the nearest target.
   *
   * @param tile - Where the actor is.
   * @returns The neighbour to move to. Null on a target, on a wall, or where there is no path.
   * @throws `invalid-argument`, if the tile is off the grid.
   */
  next(tile: Tile): Tile | null;
}

const NO_WAY = -1;

/**
 * Searches a whole grid once, by Dijkstra's algorithm, so that any number of actors can look up their next step.
 *
 * Use it for crowds, swarms and tower defence. Moves cost the same as in {@link findPath}. The field is a snapshot:
 * make a new one after `setCost`, or when a target moves.
 *
 * @param grid - What {@link createGrid} returned.
 * @param targets - One tile or a list. Those that are walls are ignored.
 * @returns The field, which leads from each tile to the target that is cheapest to reach.
 * @throws `invalid-argument`, if a target is off the grid or `grid` is not a grid.
 *
 * @example
 * ```ts
 * import { createGrid, flowField } from 'stepcade/maze';
 *
 * const hall = createGrid({ width: 9, height: 1 });
 * const toExits = flowField(hall, [{ x: 0, y: 0 }, { x: 8, y: 0 }]);
 *
 * const crowd = [{ x: 2, y: 0 }, { x: 5, y: 0 }];
 * console.log(crowd.map((actor) => toExits.next(actor) ?? actor));
 * // => [ { x: 1, y: 0 }, { x: 6, y: 0 } ]
 * console.log(crowd.map((actor) => toExits.costFrom(actor))); // => [ 2, 3 ]
 * ```
 *
 * @category Pathfinding
 */
export function flowField(grid: Grid, targets: Tile | readonly Tile[]): FlowField {
  const tables = tablesOf(grid, 'grid');
  const tiles = requireTargets(tables.terrain, targets);
  return snapshotOf(searchEverywhere(tables, tiles));
}

const isList = (targets: Tile | readonly Tile[]): targets is readonly Tile[] => Array.isArray(targets);

function requireTargets(shape: Shape, targets: Tile | readonly Tile[]): Tile[] {
  if (!isList(targets)) return [requireGridTile(shape, targets, 'targets')];
  return Array.from(targets, (target, index) => requireGridTile(shape, target, `targets[${index}]`));
}

function snapshotOf(search: Search): FlowField {
  const { width, height, diagonal, wrap } = search.terrain;
  const shape = { width, height, diagonal, wrap }; // not the terrain, which the field would keep alive
  const costs = new Float64Array(width * height).fill(NO_WAY);
  const headings = new Uint8Array(width * height).fill(NO_HEADING);
  for (let tile = 0; tile < costs.length; tile++) {
    if (!isSettled(search, tile)) continue;
    costs[tile] = costOf(search, tile);
    headings[tile] = headingBack(search, tile);
  }
  return {
    costFrom(tile) {
      const { x, y } = requireGridTile(shape, tile, 'tile');
      const cost = costs[y * width + x];
      return cost === NO_WAY ? null : cost;
    },
    next(tile) {
      const here = requireGridTile(shape, tile, 'tile');
      const heading = headings[here.y * width + here.x];
      return heading === NO_HEADING ? null : stepFrom(shape, here, heading);
    },
  };
}
