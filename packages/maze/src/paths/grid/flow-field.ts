import type { Tile } from '../../model/layout';
import { NO_HEADING } from './compass';
import type { Grid } from './grid';
import { requireGridTile } from './input';
import { searchEverywhere } from './methods';
import { costOf, headingBack, isSettled, type Search } from './search';
import { type Shape, stepFrom } from './terrain';
import { workingsOf } from './workings';

/**
 * The cheapest way from every tile of a grid to the nearest of some targets, as {@link flowField} found it.
 *
 * @example
 * ```ts
 * import { createGrid, type FlowField, flowField } from 'stepcade/maze';
 *
 * const toWell: FlowField = flowField(createGrid({ width: 4, height: 1 }), { x: 3, y: 0 });
 * console.log(toWell.costFrom({ x: 0, y: 0 }), toWell.next({ x: 0, y: 0 })); // 3 { x: 1, y: 0 }
 * ```
 */
export interface FlowField {
  /** Exactly the cost that {@link findPath} gives to the nearest target. Null on a wall, or with no way. */
  costFrom(tile: Tile): number | null;
  /** The tile to move to. Null on a target, on a wall, or with no way. */
  next(tile: Tile): Tile | null;
}

const NO_WAY = -1;

/**
 * Searches a whole grid once, so that any number of actors can look up their next move. The result is a snapshot,
 * which later calls of `setCost` do not change.
 *
 * @param grid - What {@link createGrid} returned.
 * @param targets - One tile or a list. Those that are walls count for nothing.
 *
 * @example
 * ```ts
 * import { createGrid, flowField } from 'stepcade/maze';
 *
 * const hall = createGrid({ width: 9, height: 1 });
 * const toDoors = flowField(hall, [{ x: 0, y: 0 }, { x: 8, y: 0 }]);
 * const crowd = [{ x: 2, y: 0 }, { x: 6, y: 0 }];
 * console.log(crowd.map((actor) => toDoors.next(actor) ?? actor)); // [ { x: 1, y: 0 }, { x: 7, y: 0 } ]
 * ```
 */
export function flowField(grid: Grid, targets: Tile | readonly Tile[]): FlowField {
  const workings = workingsOf(grid, 'grid');
  const tiles = requireTargets(workings.terrain, targets);
  return snapshotOf(searchEverywhere(workings, tiles));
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
