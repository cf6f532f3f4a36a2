import { describe, linesOf, tooLarge } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { type Layout, LONGEST_SIDE, MOST_MONSTERS, type Tile, trustedLayout } from '../model/layout';

/** Far more than the largest maze with any indent and line ends. */
const LONGEST_TEXT = 1_000_000;

export const MAZE_CHARACTERS = '#%.o PG1234-_';

/**
 * Reads a maze from text: `#` or `%` is wall, `.` candy, `o` super-candy, a space floor, `P` the eater, `G` or `1` to
 * `4` a monster, `-` a door, and `_` the outside. Line ends, a byte-order mark, trailing spaces, blank lines before
 * and after, and a common indent change nothing.
 */
export function parseMaze(text: string): Layout {
  if (typeof text !== 'string') fail('invalid-argument', 'text', `expected text, got ${describe(text)}`);
  if (text.length > LONGEST_TEXT) tooLarge(`The maze's text is longer than the limit of ${LONGEST_TEXT} characters`);
  const lines = linesOf(text).map((line) => line.trimEnd());
  const first = lines.findIndex(Boolean);
  if (first < 0) fail('invalid-file', '', 'the text is empty', 'maze');
  while (lines.at(-1) === '') lines.pop();
  const drawn = lines.slice(first);
  const indent = drawn.reduce((least, line) => (line ? Math.min(least, line.search(/[^ \t]/)) : least), Infinity);
  const rows = drawn.map((line) => line.slice(indent));
  return readRows(rows, ({ x, y }) => `line ${first + y + 1}, column ${indent + x + 1}`);
}

/** Reads rows of the text format's characters, padding short ones with floor. `placeOf` names a tile in an error. */
export function readRows(rows: readonly string[], placeOf: (tile: Tile) => string): Layout {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  checkSize(width, rows.length);
  let eater: Tile | null = null;
  const monsters: Tile[] = [];
  const tiles = rows.map((row, y) =>
    Array.from(row.padEnd(width), (mark, x) => {
      const failFile = (problem: string) => fail('invalid-file', placeOf({ x, y }), problem, 'maze');
      if (!MAZE_CHARACTERS.includes(mark))
        failFile(`unknown character ${describe(mark)}; expected a space or one of #%.oPG1234-_`);
      if (mark === 'P') eater = eater ? failFile(`a second eater, after the one at ${placeOf(eater)}`) : { x, y };
      else if ('G1234'.includes(mark)) monsters.push({ x, y });
      else return mark === '%' ? '#' : mark;
      return ' ';
    }).join(''),
  );
  if (monsters.length > MOST_MONSTERS)
    tooLarge(`The maze has ${monsters.length} monsters; the limit is ${MOST_MONSTERS}`);
  return trustedLayout({ width, height: rows.length, tiles, eater, monsters });
}

export function checkSize(width: number, height: number): void {
  if (width <= LONGEST_SIDE && height <= LONGEST_SIDE) return;
  tooLarge(`The maze is ${width} by ${height}; the limit is ${LONGEST_SIDE} by ${LONGEST_SIDE}`);
}
