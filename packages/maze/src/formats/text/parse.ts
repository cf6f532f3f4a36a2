import type { Layout } from '../../model/layout';
import { addMark, entriesOf, failEntry } from '../marks';
import { readDrawing } from './drawing';
import { isNumberGrid, readNumberGrid } from './numbers';
import { charactersOf, checkedLines, type Meanings } from './rows';

/**
 * Reads a maze that is drawn as text, Berkeley `.lay` files included, or written as a grid of numbers.
 *
 * `#` or `%` is a wall, `.` a candy, `o` a super-candy, a space is floor, `P` the eater, `G` or `1` to `4` a monster,
 * `-` a door, and `_` the outside. A legend maps characters of your own to these. Line ends, a byte-order mark,
 * trailing spaces, blank lines before and after, and a common indent make no difference.
 *
 * Numbers may be digits side by side, be separated by commas, semicolons, spaces or tabs, or be an array in JSON or
 * source code. [Maze layouts](../../../../../docs/layouts.md) has the details.
 *
 * @param text - The maze, of up to 256 by 256 tiles and 64 monsters.
 * @param legend - A standard character for each character (code point) or whole number that needs one. Characters that
 * it leaves out keep their standard meaning.
 * @returns A frozen layout, for {@link MazeOptions.layout} or for pathfinding.
 * @throws `invalid-file`, with the line and column of what is unknown or ambiguous; `invalid-argument`, if `text` is
 * not a string or the legend is malformed; `too-large`, past the limits.
 *
 * @example
 * ```ts
 * import { parseMaze } from 'stepcade/maze';
 *
 * const { width, eater, monsters } = parseMaze(`
 *   #######
 *   #P.o.G#
 *   #######
 * `);
 * console.log(width, eater, monsters); // => 7 { x: 1, y: 1 } [ { x: 5, y: 1 } ]
 *
 * console.log(parseMaze('█C·X█', { '█': '#', C: 'P', '·': '.', X: 'o' }).tiles);
 * // => [ '# .o#' ]
 * console.log(parseMaze('[[1, 0, 10], [1, 1, 1]]', { 0: ' ', 1: '#', 10: '.' }).tiles);
 * // => [ '# .', '###' ]
 * ```
 *
 * @category Layouts
 */
export function parseMaze(text: string, legend: Readonly<Record<string, string>> = {}): Layout {
  const lines = checkedLines(text);
  const meanings = readLegend(legend);
  return isNumberGrid(lines, meanings) ? readNumberGrid(lines, meanings) : readDrawing(text, meanings);
}

/** A whole number as programs and spreadsheets write it: `7`, `07`, `7.0`, `-1` or `0x07`. */
const WHOLE_NUMBER = /^(?:-?\d{1,15}(?:\.0*)?|0x[\da-f]{1,8})$/i;

/** The name under which a character or a number is in the legend, or nothing if the text is neither. */
export function nameOf(text: string): string | undefined {
  if (WHOLE_NUMBER.test(text)) return String(Number(text));
  const characters = charactersOf(text);
  return characters.length === 1 ? characters[0] : undefined;
}

export function readLegend(legend: unknown): Meanings {
  const meanings = new Map<string, string>();
  for (const entry of entriesOf(legend)) {
    const [key] = entry;
    const name = nameOf(key) ?? failEntry(key, 'expected a key that is one character (code point) or a whole number');
    if (name === '\n' || name === '\r') failEntry(key, 'a line end cannot be a tile');
    addMark(meanings, name, entry);
  }
  return meanings;
}
