import { validate } from '@stepcade/core';
import { flag, object } from '@stepcade/core/internal';
import * as v from 'valibot';
import { isSolid, type Layout, type Tile, trustedLayout } from '../model/layout';
import { boardOf, requireTile } from './board';
import { distancesTo, downhill, spread, UNREACHABLE } from './distances';

/**
 * The tiles of a shortest way from one tile to another, both included, through tunnels and doors. Null if there is
 * none. Ties go up, left, down, right. Searches are remembered, so later ones to the same tile cost only the walk.
 */
export function shortestPath(layout: Layout, from: Tile, to: Tile): Tile[] | null {
  const { throughDoors: ways, points } = boardOf(trustedLayout(layout));
  let tile = requireTile(layout, from, 'from');
  const field = distancesTo(ways, requireTile(layout, to, 'to'));
  if (field[tile] === UNREACHABLE || isSolid(layout.tiles[to.y][to.x])) return null;
  const path = new Array<Tile>(field[tile] + 1);
  path[0] = points[tile];
  for (let step = 1; step < path.length; step++) {
    tile = ways.next[4 * tile + downhill(ways, field, tile)];
    path[step] = points[tile];
  }
  return path;
}

const optionsSchema = v.optional(object({ doors: v.optional(flag(), true) }), {});

/**
 * How many moves each tile is from the nearest of the sources, as rows from top to bottom, with null where there is no
 * way. With `doors: false`, doors are walls, as they are to the eater.
 */
export function distanceField(
  layout: Layout,
  sources: Tile | readonly Tile[],
  options?: { readonly doors?: boolean },
): (number | null)[][] {
  const board = boardOf(trustedLayout(layout));
  const { doors } = validate(optionsSchema, options, 'invalid-argument');
  const marks = layout.tiles.join('');
  const starts = [sources].flat().map((source) => requireTile(layout, source, 'sources'));
  const usable = starts.filter((tile) => !isSolid(marks[tile]) && (doors || marks[tile] !== '-'));
  const field = spread(doors ? board.throughDoors : board.open, usable);
  return layout.tiles.map((_, y) =>
    Array.from(field.subarray(y * layout.width, (y + 1) * layout.width), (moves) =>
      moves === UNREACHABLE ? null : moves,
    ),
  );
}
