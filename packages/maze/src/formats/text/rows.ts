// The first and last steps of reading text, whether it is a drawing or a grid of numbers.
import { describe, linesOf, requireText } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { type Layout, type Tile, trustedLayout } from '../../model/layout';
import { ANY_MARK, checkMonsterCount, groundOf, MARKS, roleOf } from '../marks';

/** A checked legend: the mark for each character or number that it names. */
export type Meanings = ReadonlyMap<string, string>;

/** Far more than the largest maze with any indent, separators and line ends. */
const LONGEST_TEXT = 1_000_000;

/** These choose how the emoji before them is drawn, and take no room. */
const VARIATION_SELECTORS = /[\ufe0e\ufe0f]/g;

export const charactersOf = (text: string): string[] => Array.from(text.replace(VARIATION_SELECTORS, ''));

export function failText(place: string, problem: string): never {
  return fail('invalid-file', place, problem, 'maze');
}

export function checkedLines(text: string): string[] {
  requireText(text, 'text', "maze's text", LONGEST_TEXT);
  return linesOf(text);
}

/** What the legend says that a character means, or else its usual meaning. */
export function markOf(character: string, meanings: Meanings, place: () => string): string {
  const mark = meanings.get(character) ?? character;
  if (MARKS.includes(mark)) return mark;
  return failText(place(), `unknown character ${describe(character)}; expected ${ANY_MARK}, or a legend that names it`);
}

/** The layout of rows of marks, all of one length. `placeOf` names a tile in an error. */
export function layoutOf(rows: readonly (readonly string[])[], placeOf: (tile: Tile) => string): Layout {
  let eater: Tile | null = null;
  const monsters: Tile[] = [];
  for (const [y, row] of rows.entries()) {
    for (const [x, mark] of row.entries()) {
      const role = roleOf(mark);
      if (role === 'monster') monsters.push({ x, y });
      if (role !== 'eater') continue;
      if (eater) failText(placeOf({ x, y }), `a second eater, after the one at ${placeOf(eater)}`);
      eater = { x, y };
    }
  }
  checkMonsterCount(monsters.length);
  const tiles = rows.map((row) => row.map(groundOf).join(''));
  return trustedLayout({ width: rows[0].length, height: rows.length, tiles, eater, monsters });
}

// Pieces of a text that remember where they are, so that an error can name the line and column.

export interface Excerpt {
  readonly text: string;
  /** Where it starts in the whole text. */
  readonly at: number;
}

/** Throws for a fault at an offset in the whole text. */
export type FailAt = (at: number, problem: string) => never;

/** Each match of a global pattern. */
export const matchesIn = ({ text, at }: Excerpt, pattern: RegExp): Excerpt[] =>
  Array.from(text.matchAll(pattern), (match) => ({ text: match[0], at: at + match.index }));

/** Overwrites each match with spaces, which moves nothing else. */
export const blankOut = (text: string, pattern: RegExp): string =>
  text.replace(pattern, (match) => match.replace(/[^\n]/g, ' '));

export function placeAt(text: string, at: number): string {
  const lines = text.slice(0, at).split('\n');
  return `line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
}
