import { validate } from '@stepcade/core';
import { flag, object } from '@stepcade/core/internal';
import * as v from 'valibot';
import { isSolid, type Layout, type Tile, trustedLayout } from '../model/layout';
import { distancesAsFarAs, downhill, spread, UNREACHABLE } from './distances';
import { guidedDistances, isWorthAField } from './landmarks';
import { networkOf, requireTile } from './network';

const optionsSchema = v.optional(object({ doors: v.optional(flag(), true) }), {});

const usesDoors = (options: unknown): boolean =>
  options === undefined || validate(optionsSchema, options, 'invalid-argument').doors;

const isOpen = (mark: string, doors: boolean): boolean => !isSolid(mark) && (doors || mark !== '-');

/**
 * Finds a shortest path between two tiles of a maze layout, through tunnels too.
 *
 * Ties go up, left, down, right. Searches are cached, so later ones to the same tile are quick. For terrain costs or
 * diagonal moves, use {@link findPath}.
 *
 * @param layout - The maze.
 * @param from - The start.
 * @param to - The goal.
 * @param options - Whether doors can be passed.
 * @returns Every tile of the path, both ends included. Null if either end is a wall, or there is no path.
 * @throws `invalid-argument`, if a tile is off the layout or an argument is malformed.
 *
 * @example
 * ```ts
 * import { parseMaze, shortestPath } from 'stepcade/maze';
 *
 * const layout = parseMaze('#G-P#');
 * const [monster, player] = [{ x: 1, y: 0 }, { x: 3, y: 0 }];
 * console.log(shortestPath(layout, monster, player));
 * // => [ { x: 1, y: 0 }, { x: 2, y: 0 }, { x: 3, y: 0 } ]
 * console.log(shortestPath(layout, monster, player, { doors: false })); // => null
 * ```
 *
 * @category Pathfinding
 */
export function shortestPath(
  layout: Layout,
  from: Tile,
  to: Tile,
  options?: {
    /**
     * Whether doors are open. If not they are walls, as they are to the eater.
     *
     * @defaultValue `true`
     */
    readonly doors?: boolean;
  },
): Tile[] | null {
  const { open, throughDoors, points } = networkOf(trustedLayout(layout));
  let tile = requireTile(layout, from, 'from');
  const target = requireTile(layout, to, 'to');
  const doors = usesDoors(options);
  if (!isOpen(layout.tiles[from.y][from.x], doors) || !isOpen(layout.tiles[to.y][to.x], doors)) return null;
  const ways = doors ? throughDoors : open;
  const field = isWorthAField(ways, target)
    ? distancesAsFarAs(ways, target, tile)
    : guidedDistances(ways, target, tile);
  if (field[tile] === UNREACHABLE) return null;
  const path = new Array<Tile>(field[tile] + 1);
  path[0] = points[tile];
  for (let step = 1; step < path.length; step++) {
    tile = ways.next[4 * tile + downhill(ways, field, tile)];
    path[step] = points[tile];
  }
  return path;
}

/**
 * Counts the moves from every tile of a maze layout to the nearest source, by breadth-first search: a Dijkstra map.
 *
 * Step to a lower number to approach, or to a higher one to flee. For a weighted grid, use {@link flowField}.
 *
 * @param layout - The maze.
 * @param sources - One tile or a list. Those that are walls are ignored.
 * @param options - Whether doors can be passed.
 * @returns The distances as `field[y][x]`, with null for a wall or a tile that cannot be reached.
 * @throws `invalid-argument`, if a source is off the layout or an argument is malformed.
 *
 * @example
 * ```ts
 * import { distanceField, parseMaze } from 'stepcade/maze';
 *
 * console.log(distanceField(parseMaze('#P..#'), { x: 1, y: 0 }));
 * // => [ [ null, 0, 1, 2, null ] ]
 * ```
 *
 * @category Pathfinding
 */
export function distanceField(
  layout: Layout,
  sources: Tile | readonly Tile[],
  options?: {
    /**
     * Whether doors are open. If not they are walls, as they are to the eater.
     *
     * @defaultValue `true`
     */
    readonly doors?: boolean;
  },
): (number | null)[][] {
  const network = networkOf(trustedLayout(layout));
  const doors = usesDoors(options);
  const marks = layout.tiles.join('');
  const starts = [sources].flat().map((source) => requireTile(layout, source, 'sources'));
  const usable = starts.filter((tile) => isOpen(marks[tile], doors));
  const field = spread(doors ? network.throughDoors : network.open, usable);
  return layout.tiles.map((_, y) =>
    Array.from(field.subarray(y * layout.width, (y + 1) * layout.width), (moves) =>
      moves === UNREACHABLE ? null : moves,
    ),
  );
}
