// A maze that is a grid of numbers.
import { describe, tooLarge } from '@stepcade/core/internal';
import { type Layout, LONGEST_SIDE } from '../../model/layout';
import { checkSize } from '../marks';
import { arrayRows } from './array';
import { nameOf } from './parse';
import {
  blankOut,
  type Excerpt,
  type FailAt,
  failText,
  layoutOf,
  type Meanings,
  markOf,
  matchesIn,
  placeAt,
} from './rows';

/** A comma or semicolon after a number, or a bracket before one. */
const PUNCTUATION = /(?<=\d["']? ?)[,;]|[[{(](?=\s*["']?-?\d)/;

/** Those of C, and those of Python and Lua where a space follows, since a spreadsheet's `#N/A` is a cell. */
const COMMENTS = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|(?<!\S)(?:#+|--) +\w.*/g;

/** Where spaces keep tiles apart, `#` may be one of them, so only a line of words is a comment. */
const COMMENT_LINES = /^[ \t]*(?:#|\/\/) *[a-z]{2}.*/gim;

const IF_DRAWN = 'If the spaces are floor, add " ": " " to the legend';

const isNumber = (text: string) => /^-?\d+$/.test(text);

/**
 * Whether these lines are a grid of numbers rather than a drawing that has digits in it. A legend settles it for a
 * drawing by naming the character that would otherwise keep the numbers apart.
 */
export function isNumberGrid(lines: readonly string[], meanings: Meanings): boolean {
  if (![...meanings.keys()].some(isNumber)) return false;
  const [punctuation] = PUNCTUATION.exec(lines.join('\n')) ?? [];
  if (punctuation) return !meanings.has(punctuation);

  const rows = lines
    .map((line) => line.replace(COMMENT_LINES, '').trim())
    .filter(Boolean)
    .slice(0, LONGEST_SIDE);
  const separator = rows.some((row) => row.includes('\t')) ? '\t' : ' ';
  if (meanings.has(separator)) return false;
  const numeric = rows.map((row) => row.split(/\s+/).map((word) => isNumber(nameOf(word) ?? word)));
  const spaced = numeric.filter((row) => row.length > 1 && row.filter(Boolean).length * 2 > row.length);
  const isAllNumbers = rows.length > 0 && numeric.every((row) => row.every(Boolean));
  return isAllNumbers || spaced.length * 2 > rows.length;
}

export function readNumberGrid(lines: readonly string[], meanings: Meanings): Layout {
  const text = lines.join('\n');
  const failAt: FailAt = (at, problem) => failText(placeAt(text, at), problem);
  const isPunctuated = PUNCTUATION.test(text);
  const rows = rowsOf(text, isPunctuated, failAt);
  if (rows.length === 0) failText('', 'the text holds no row of numbers');
  if (rows.length > LONGEST_SIDE) tooLarge(`The maze has ${rows.length} rows; the limit is ${LONGEST_SIDE}`);

  const apart = rows.map((row) => cellsOf(row, failAt));
  const isSideBySide = isPunctuated ? apart.every((row) => row.length === 1) : hasUnbrokenRow(rows);
  const cells = isSideBySide ? digitsOf(isPunctuated ? apart.flat() : rows, meanings, failAt) : apart;
  const hint = !isPunctuated && rows.some((row) => row.text.trim().includes(' ')) ? `. ${IF_DRAWN}` : '';
  const widest = cells.reduce((most, row) => Math.max(most, row.length), 0);
  checkSize(widest, cells.length);

  const markOfCell = ({ text: value, at }: Excerpt) => {
    const name = nameOf(value) ?? failAt(at, `expected a whole number, got ${describe(value)}${hint}`);
    // Apart from its neighbours, an unnamed 2 is far more likely an oversight than our own mark for a monster.
    if (isNumber(name) && !isSideBySide && !meanings.has(name)) {
      failAt(at, `unknown number ${name}; add it to the legend${name.length > 1 ? hint : ''}`);
    }
    return markOf(name, meanings, () => placeAt(text, at));
  };
  const marks = cells.map((row) => row.map(markOfCell));
  const width = cells[0].length;
  for (const [y, { length }] of cells.entries()) {
    if (length !== width) failAt(rows[y].at, `expected ${width} tiles as in the first row, got ${length}${hint}`);
  }
  return layoutOf(marks, ({ x, y }) => placeAt(text, cells[y][x].at));
}

function rowsOf(text: string, isPunctuated: boolean, failAt: FailAt): Excerpt[] {
  const code = blankOut(text, isPunctuated ? COMMENTS : COMMENT_LINES);
  if (/[[{(]/.test(code)) return arrayRows(code, failAt);
  const rows = matchesIn({ text: code, at: 0 }, /.+/g).filter((row) => /[^\s,;"']/.test(row.text));
  for (const [index, row] of rows.slice(1).entries()) {
    const previous = rows[index];
    const between = text.slice(previous.at + previous.text.length, row.at);
    if (/\n[ \t,;]*\n/.test(between))
      failAt(row.at, 'a blank line is before this row; remove it, or give one maze alone');
  }
  return rows;
}

/** A row's values, without their quotes. Separators may trail, but one that closes an empty cell would shift the rest. */
function cellsOf(row: Excerpt, failAt: FailAt): Excerpt[] {
  const cells = matchesIn(row, /[^\s,;"']+/g);
  let end = row.at;
  for (const [index, cell] of cells.entries()) {
    const before = row.text.slice(end - row.at, cell.at - row.at);
    const isGap = index === 0 ? /[,;]/.test(before) : /[,;][^,;]*[,;]|^\t\t/.test(before);
    if (isGap) failAt(cell.at, `the cell before ${describe(cell.text)} is empty; put a number in it`);
    end = cell.at + cell.text.length;
  }
  return cells;
}

/** Numbers that are kept apart never fill the grid's width without a gap. */
function hasUnbrokenRow(rows: readonly Excerpt[]): boolean {
  const texts = rows.map((row) => row.text.trim());
  const width = texts.reduce((widest, text) => Math.max(widest, text.length), 0);
  return texts.some((text) => text.length === width && !/\s/.test(text));
}

function digitsOf(rows: readonly Excerpt[], meanings: Meanings, failAt: FailAt): Excerpt[][] {
  const [{ text, at }] = rows;
  const isColumn = rows.every((row) => meanings.has(row.text.trim()));
  if (isColumn && text.trim().length > 1) {
    failAt(at, `${text.trim()} may be one tile or a tile for each digit; put commas between the tiles`);
  }
  return rows.map((row) => {
    const start = row.text.search(/\S/);
    return matchesIn({ text: row.text.trim(), at: row.at + start }, /./gu);
  });
}
