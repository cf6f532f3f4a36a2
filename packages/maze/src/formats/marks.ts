// A mark is a character of the text format. Every reader turns its input into rows of them.
import { tooLarge } from '@stepcade/core/internal';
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
