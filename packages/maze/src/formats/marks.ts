// A mark is a character of the text format. Every reader turns its input into rows of them, by a legend.
import { describe, isContainer, tooLarge } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { LONGEST_SIDE, MOST_MONSTERS } from '../model/layout';

export const MARKS = '#%.o PG1234-_';

/** Completes the sentence "expected …". */
export const ANY_MARK = 'a space or one of #%.oPG1234-_';

export const FLOOR = ' ';

/** Who starts on a tile. */
export type Role = 'eater' | 'monster';

export function roleOf(mark: string): Role | undefined {
  if (mark === 'P') return 'eater';
  return 'G1234'.includes(mark) ? 'monster' : undefined;
}

/** What a layout's tiles hold where this mark is. An actor stands on floor. */
export function groundOf(mark: string): string {
  if (roleOf(mark)) return FLOOR;
  return mark === '%' ? '#' : mark;
}

export function checkSize(width: number, height: number): void {
  if (width <= LONGEST_SIDE && height <= LONGEST_SIDE) return;
  tooLarge(`The maze is ${width} by ${height}; the limit is ${LONGEST_SIDE} by ${LONGEST_SIDE}`);
}

export function checkMonsterCount(count: number): void {
  if (count > MOST_MONSTERS) tooLarge(`The maze has ${count} monsters; the limit is ${MOST_MONSTERS}`);
}

/** A legend's entries. A `Map` has none of its own, and must not pass for an empty legend. */
export function entriesOf(legend: unknown): [string, unknown][] {
  if (!isContainer(legend)) {
    fail('invalid-argument', 'legend', `expected an object, got ${describe(legend)}`);
  }
  if (Symbol.toStringTag in legend) fail('invalid-argument', 'legend', 'expected a plain object, not a Map or its kin');
  return Object.entries(legend);
}

export function failEntry(key: string, problem: string): never {
  const path = /^\w{1,40}$/.test(key) ? `legend.${key}` : `legend[${describe(key)}]`;
  return fail('invalid-argument', path, problem);
}

/** Adds an entry to `marks` as `name`, which is its key in a standard spelling. */
export function addMark<Name>(marks: Map<Name, string>, name: Name, [key, mark]: [string, unknown]): void {
  if (typeof mark !== 'string' || mark.length !== 1 || !MARKS.includes(mark)) {
    failEntry(key, `expected ${ANY_MARK}, got ${describe(mark)}`);
  }
  const earlier = marks.get(name) ?? mark;
  if (earlier !== mark) failEntry(key, `another spelling of this key already means ${describe(earlier)}`);
  marks.set(name, mark);
}
