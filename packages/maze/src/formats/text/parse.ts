import type { Layout } from '../../model/layout';
import { readDrawing } from './drawing';
import { readLegend } from './legend';
import { isNumberGrid, readNumberGrid } from './numbers';
import { checkedLines } from './rows';

/**
 * Reads a maze that is drawn in your own characters, or written as a grid of numbers.
 *
 * The legend maps each of yours to a standard character: `#` or `%` is a wall, `.` a candy, `o` a super-candy, a space
 * is floor, `P` the eater, `G` or `1` to `4` a monster, `-` a door, and `_` the outside.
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
 * console.log(parseMaze('█C·X█', { '█': '#', C: 'P', '·': '.', X: 'o' }).tiles);
 * // => [ '# .o#' ]
 * console.log(parseMaze('[[1, 0, 10], [1, 1, 1]]', { 0: ' ', 1: '#', 10: '.' }).tiles);
 * // => [ '# .', '###' ]
 * ```
 *
 * @category Layouts
 */
export function parseMaze(text: string, legend: Readonly<Record<string, string>> | undefined): Layout;
/**
 * Reads a maze that is drawn as ASCII text, Berkeley `.lay` files included.
 *
 * `#` or `%` is a wall, `.` a candy, `o` a super-candy, a space is floor, `P` the eater, `G` or `1` to `4` a monster,
 * `-` a door, and `_` the outside. Line ends, a byte-order mark, trailing spaces, blank lines before and after, and a
 * common indent make no difference.
 *
 * @param text - The maze, of up to 256 by 256 tiles and 64 monsters.
 * @returns A frozen layout, for {@link MazeOptions.layout} or for pathfinding.
 * @throws `invalid-file`, with the line and column of an unknown character or a second eater; `invalid-argument`, if
 * `text` is not a string; `too-large`, past the limits.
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
 * ```
 *
 * @category Layouts
 */
export function parseMaze(text: string): Layout;
export function parseMaze(text: string, legend: unknown = {}): Layout {
  const lines = checkedLines(text);
  const meanings = readLegend(typeof legend === 'number' ? {} : legend); // `texts.map(parseMaze)` passes an index
  return isNumberGrid(lines, meanings) ? readNumberGrid(lines, meanings) : readDrawing(text, meanings);
}
