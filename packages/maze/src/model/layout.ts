import { type ErrorCode, validate } from '@stepcade/core';
import { cachedConfig, describe, integer, list, object } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';

/** A place in a maze: x to the right and y down, from the top left. */
export interface Tile {
  readonly x: number;
  readonly y: number;
}

/** A maze as plain JSON. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  /** Rows from top to bottom: `#` wall, `.` candy, `o` super-candy, a space for floor, `-` door, `_` outside. */
  readonly tiles: readonly string[];
  /** Where the eater starts, if the layout says. */
  readonly eater: Tile | null;
  /** The monsters' homes, in reading order. */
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
