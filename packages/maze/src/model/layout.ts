import { type ErrorCode, validate } from '@stepcade/core';
import { cachedConfig, describe, integer, list, object } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';

/**
 * A position on a grid or in a maze. Where a function takes one, any object with `x` and `y` will do.
 *
 * @category Pathfinding
 */
export interface Tile {
  /** The column, an integer from 0 at the left. */
  readonly x: number;
  /** The row, an integer from 0 at the top. */
  readonly y: number;
}

/**
 * A maze as plain JSON, from {@link parseMaze}, {@link fromTiled} or {@link generateMaze}.
 *
 * Moves go four ways. An open tile on an edge is a tunnel to the opposite edge, if that is open too. For terrain costs,
 * diagonals or walls that change, use a {@link Grid}.
 *
 * @category Layouts
 */
export interface Layout {
  /** Its columns, from 1 to 256. */
  readonly width: number;
  /** Its rows, from 1 to 256. */
  readonly height: number;
  /**
   * Its tiles, as `tiles[y][x]`: `#` is a wall, `.` a candy, `o` a super-candy, a space is floor, `-` a door that only
   * monsters use, and `_` the outside, which is solid.
   */
  readonly tiles: readonly string[];
  /** Where the eater starts, or null if that is not marked. The engine needs one, and pathfinding does not. */
  readonly eater: Tile | null;
  /** Each monster's home, where it starts and revives: up to 64. The readers list them in reading order. */
  readonly monsters: readonly Tile[];
}

export const LONGEST_SIDE = 256;
export const MOST_MONSTERS = 64;

export const isSolid = (mark: string): boolean => mark === '#' || mark === '_';

export const tileEntries = { x: integer(0, LONGEST_SIDE - 1), y: integer(0, LONGEST_SIDE - 1) };
export const tileSchema = object(tileEntries);

export const layoutSchema = object({
  width: integer(1, LONGEST_SIDE),
  height: integer(1, LONGEST_SIDE),
  tiles: list(v.string('a row as text'), 1, LONGEST_SIDE),
  eater: v.nullable(tileSchema),
  monsters: list(tileSchema, 0, MOST_MONSTERS),
});

/** Checks what the schema cannot: that the rows are as stated, and that every actor stands on open ground. */
export function checkLayout(layout: Layout, code: ErrorCode): Layout {
  const { width, height, tiles, eater, monsters } = layout;
  if (tiles.length !== height) fail(code, 'layout.tiles', `expected ${height} rows, got ${tiles.length}`);
  tiles.forEach((row, y) => {
    const x = row.search(/[^#.o _-]/);
    if (x >= 0) fail(code, `layout.tiles[${y}]`, `unknown tile ${describe(row[x])} at x ${x}, y ${y}`);
    if (row.length !== width) fail(code, `layout.tiles[${y}]`, `expected ${width} tiles, got ${row.length}`);
  });
  const checkStart = ({ x, y }: Tile, path: string) => {
    const mark = tiles[y]?.[x] ?? '_';
    if (isSolid(mark) || mark === '-') fail(code, path, `x ${x}, y ${y} is not open ground`);
  };
  if (eater) checkStart(eater, 'layout.eater');
  for (const [index, home] of monsters.entries()) checkStart(home, `layout.monsters[${index}]`);
  return layout;
}

/**
 * A checked and frozen layout. Tables are derived from the object, so equal layouts give one object, and one that has
 * been through here costs nothing more.
 */
export const trustedLayout = cachedConfig(
  (input): Layout => validate(layoutSchema, input, 'invalid-argument', 'layout'),
  (layout) => checkLayout(layout, 'invalid-argument'),
);
