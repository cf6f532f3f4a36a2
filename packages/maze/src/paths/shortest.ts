import { validate } from '@stepcade/core';
import { flag, object } from '@stepcade/core/internal';
import * as v from 'valibot';
import { isSolid, type Layout, type Tile, trustedLayout } from '../model/layout';
import { boardOf, requireTile } from './board';
import { distancesAsFarAs, downhill, spread, UNREACHABLE } from './distances';
import { guidedDistances, isWorthAField } from './landmarks';

const optionsSchema = v.optional(object({ doors: v.optional(flag(), true) }), {});

const usesDoors = (options: unknown): boolean =>
  options === undefined || validate(optionsSchema, options, 'invalid-argument').doors;

const isOpen = (mark: string, doors: boolean): boolean => !isSolid(mark) && (doors || mark !== '-');

/**
 * Finds a shortest way through a maze and its tunnels. Ties go up, left, down, right. Searches are remembered, so
 * later ones to the same tile cost only the walk.
 *
 * @param layout - The maze.
 * @param from - The first tile.
 * @param to - The last tile.
 * @param options - `doors` is true by default. With false, doors are walls, as they are to the eater.
 * @returns Every tile of the way with both ends, or null if there is none.
 *
 * @example
 * ```ts
 * import { parseMaze, shortestPath } from 'stepcade/maze';
 *
 * const cell = parseMaze('#G-P#');
 * console.log(shortestPath(cell, { x: 1, y: 0 }, { x: 3, y: 0 })?.length); // 3
 * console.log(shortestPath(cell, { x: 1, y: 0 }, { x: 3, y: 0 }, { doors: false })); // null
 * ```
 */
export function shortestPath(
  layout: Layout,
  from: Tile,
  to: Tile,
  options?: { readonly doors?: boolean },
): Tile[] | null {
  const { open, throughDoors, points } = boardOf(trustedLayout(layout));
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
 * How many moves each tile is from the nearest of the sources, as rows from top to bottom, with null where there is no
 * way.
 *
 * @param layout - The maze.
 * @param sources - One tile or a list.
 * @param options - `doors` is true by default. With false, doors are walls, as they are to the eater.
 *
 * @example
 * ```ts
 * import { distanceField, parseMaze } from 'stepcade/maze';
 *
 * console.log(distanceField(parseMaze('#P..#'), { x: 1, y: 0 })); // [ [ null, 0, 1, 2, null ] ]
 * ```
 */
export function distanceField(
  layout: Layout,
  sources: Tile | readonly Tile[],
  options?: { readonly doors?: boolean },
): (number | null)[][] {
  const board = boardOf(trustedLayout(layout));
  const doors = usesDoors(options);
  const marks = layout.tiles.join('');
  const starts = [sources].flat().map((source) => requireTile(layout, source, 'sources'));
  const usable = starts.filter((tile) => isOpen(marks[tile], doors));
  const field = spread(doors ? board.throughDoors : board.open, usable);
  return layout.tiles.map((_, y) =>
    Array.from(field.subarray(y * layout.width, (y + 1) * layout.width), (moves) =>
      moves === UNREACHABLE ? null : moves,
    ),
  );
}
