import type { Layout } from '../../model/layout';
import { readDrawing } from './drawing';
import { readLegend } from './legend';
import { isNumberGrid, readNumberGrid } from './numbers';
import { checkedLines } from './rows';

/**
 * Reads a maze from text: `#` or `%` is wall, `.` candy, `o` super-candy, a space floor, `P` the eater, `G` or `1` to
 * `4` a monster, `-` a door, and `_` the outside. Line ends, a byte-order mark, trailing spaces, blank lines before
 * and after, and a common indent change nothing.
 *
 * With a legend that names numbers it also reads a grid of them: digits side by side, numbers apart by commas,
 * semicolons, spaces or tabs, or an array in JSON or source code.
 *
 * @param text - The maze, of up to 256 by 256 tiles.
 * @param legend - One of the characters above for each character (code point) or whole number that the text uses in
 * its own way. By default it is empty. Characters that it does not name keep their usual meaning.
 * @returns A frozen layout, for the option `layout` or for pathfinding.
 * @throws `invalid-file` with the line and column of what is unknown or ambiguous, `invalid-argument` with the entry
 * of a legend that makes no sense, or `too-large`.
 *
 * @example
 * ```ts
 * import { parseMaze } from 'stepcade/maze';
 *
 * console.log(parseMaze('█C·X█', { '█': '#', C: 'P', '·': '.', X: 'o' }).tiles); // [ '# .o#' ]
 * console.log(parseMaze('[[1, 0, 10], [1, 1, 1]]', { 0: ' ', 1: '#', 10: '.' }).tiles); // [ '# .', '###' ]
 * ```
 */
export function parseMaze(text: string, legend: Readonly<Record<string, string>> | undefined): Layout;
/** Reads a maze that is drawn in the usual characters. */
export function parseMaze(text: string): Layout;
export function parseMaze(text: string, legend: unknown = {}): Layout {
  const lines = checkedLines(text);
  const meanings = readLegend(typeof legend === 'number' ? {} : legend); // `texts.map(parseMaze)` passes an index
  return isNumberGrid(lines, meanings) ? readNumberGrid(lines, meanings) : readDrawing(text, meanings);
}
