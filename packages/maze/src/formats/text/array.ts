// Finds the rows of an array as JSON, C, Java, Python and their kin write it.
import { blankOut, type Excerpt, type FailAt, matchesIn } from './rows';

/** Such as `const int maze[31][28] =`. */
const DECLARATION = /^[^=]*=/;

/** Sizes that look like rows: Go's `[31][28]int` and C#'s `new int[31, 28]`. */
const SIZES = /\[\d+\](?=[[{a-z])|\bnew \w+ ?\[[\d, ]*\]/gi;

const INNERMOST_BRACKETS = /[[{(][^[\]{}()]*[\]})]/g;

const inside = ({ text, at }: Excerpt): Excerpt => ({ text: text.slice(1, -1), at: at + 1 });

/** The rows without their brackets. Those of a flat array are its lines, or what lies between its semicolons. */
export function arrayRows(source: string, failAt: FailAt): Excerpt[] {
  const text = blankOut(blankOut(source, DECLARATION), SIZES);
  const lists = matchesIn({ text, at: 0 }, INNERMOST_BRACKETS).filter((list) => inside(list).text.trim() !== '');
  checkBrackets(text, failAt);
  checkOneArray(text, lists, failAt);
  if (lists.length !== 1) return lists.map(inside);

  const [list] = lists;
  const isNested = text.slice(0, list.at).trimEnd().endsWith(list.text[0]);
  const rows = matchesIn(inside(list), /[^\n;]+/g).filter((row) => row.text.trim() !== '');
  if (rows.length === 1 && !isNested) {
    failAt(list.at, 'a flat list does not say where its rows end; give each row a line or brackets of its own');
  }
  return rows;
}

function checkBrackets(text: string, failAt: FailAt): void {
  const open: number[] = [];
  for (const { 0: bracket, index } of text.matchAll(/[[\]{}()]/g)) {
    if ('[{('.includes(bracket)) open.push(index);
    else if (open.length > 0) open.pop();
    else failAt(index, `"${bracket}" closes nothing; give the whole array, or only its rows`);
  }
  const last = open.at(-1);
  if (last !== undefined) failAt(last, `"${text[last]}" is never closed; is the text cut short?`);
}

/** Names and punctuation round the rows are passed over, but nothing that could be a tile or another maze. */
function checkOneArray(text: string, lists: readonly Excerpt[], failAt: FailAt): void {
  const [stray] = matchesIn({ text: blankOut(text, INNERMOST_BRACKETS), at: 0 }, /\b\d+/g);
  if (stray) failAt(stray.at, `the number ${stray.text.slice(0, 20)} is in no row; give the array alone`);
  for (const [index, list] of lists.slice(1).entries()) {
    const previous = lists[index];
    const between = text.slice(previous.at + previous.text.length, list.at);
    if (/[[\]{}()=:]/.test(between)) failAt(list.at, 'this is not the next row of the same array; give one maze alone');
  }
}
