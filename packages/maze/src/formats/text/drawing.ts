// A maze that is drawn with a character for each tile.
import { describe } from '@stepcade/core/internal';
import { isSolid, type Layout, type Tile } from '../../model/layout';
import { checkSize, FLOOR, groundOf } from '../marks';
import { charactersOf, checkedLines, failText, layoutOf, type Meanings, markOf } from './rows';

/** Short rows are padded with spaces, so that it makes no difference whether an editor has stripped them. */
export function readDrawing(text: string, meanings: Meanings = new Map()): Layout {
  const lines = checkedLines(text).map((line) => trimEnd(line, meanings));
  const first = lines.findIndex(Boolean);
  if (first < 0) failText('', 'the text is empty');
  while (lines.at(-1) === '') lines.pop();
  const drawn = lines.slice(first);
  const indent = commonIndent(drawn, meanings);
  const rows = drawn.map((line) => charactersOf(line.slice(indent)));
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 1);
  checkSize(width, rows.length);

  const placeOf = ({ x, y }: Tile) => `line ${first + y + 1}, column ${indent + x + 1}`;
  const marks = rows.map((row, y) =>
    Array.from({ length: width }, (_, x) => markOf(row[x] ?? ' ', meanings, () => placeOf({ x, y }))),
  );
  const space = meanings.get(' ') ?? FLOOR;
  if (indent > 0 && space !== FLOOR) {
    // Left of a wall, spaces are an indent. Left of an open tile they may as well be the maze's own edge.
    const y = marks.findIndex(([mark]) => mark !== space && !isSolid(groundOf(mark)));
    const fix = 'remove the indent, or draw those tiles with another character';
    if (y >= 0) failText(placeOf({ x: 0, y }), `the spaces before this may be an indent or ${describe(space)}; ${fix}`);
  }
  return layoutOf(marks, placeOf);
}

/** White space that the legend names, such as a full-width space, is a tile like any other. */
function trimEnd(line: string, meanings: Meanings): string {
  const isMargin = (character: string) => character === ' ' || (character.trim() === '' && !meanings.has(character));
  let end = line.length;
  while (end > 0 && isMargin(line[end - 1])) end--;
  return line.slice(0, end);
}

function commonIndent(lines: readonly string[], meanings: Meanings): number {
  const tile = meanings.has('\t') ? /[^ ]/ : /[^ \t]/;
  return lines.filter(Boolean).reduce((least, line) => Math.min(least, line.search(tile)), Infinity);
}
