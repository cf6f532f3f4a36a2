// Finds where a fumen's pages end. The library takes any digits for a page, so it cannot tell data from words.

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** A cell is stored as its change from the page before, plus this. */
const UNCHANGED = 8;

/** An action is one of 8 pieces in one of 4 rotations, then a cell, then five flags. */
const POSES = 8 * 4;
const FLAG_SETS = 0b100000;
const COMMENT_FLAG = 0b01000;

/** Five digits hold four characters, each one of 96. */
const COMMENT_GROUPS = 96 * 96 * 96 * 96;

export interface Pages {
  /** How many digits there are up to the end of each valid page. */
  readonly ends: readonly number[];
  /** Where the first impossible value starts, if the digits did not run out before one. */
  readonly damagedAt?: number;
}

/** Walks `digits` page by page for as long as they are valid. `cells` is the size of the field, with its garbage row. */
export function findPages(digits: string, cells: number): Pages {
  const ends: number[] = [];
  let at = 0;
  let start = 0;
  let repeats = 0;

  /** The next number, least digit first. Past the end it is NaN, which fails every test below. */
  function take(length: number): number {
    start = at;
    at += length;
    if (at > digits.length) return Number.NaN;
    return [...digits.slice(start, at)].reduceRight((value, digit) => value * 64 + DIGITS.indexOf(digit), 0);
  }

  function skipField(): boolean {
    if (repeats > 0) {
      repeats--;
      return true;
    }
    const leastChange = ends.length === 0 ? UNCHANGED : 0;
    for (let filled = 0; filled < cells; ) {
      const run = take(2);
      const change = Math.floor(run / cells);
      const length = (run % cells) + 1;
      filled += length;
      const isValid = change >= leastChange && change <= 2 * UNCHANGED && filled <= cells;
      if (!isValid) return false;
      if (change === UNCHANGED && length === cells) repeats = take(1);
    }
    return true;
  }

  function skipAction(): boolean {
    const flags = Math.floor(take(3) / (POSES * cells));
    return flags < FLAG_SETS && ((flags & COMMENT_FLAG) === 0 || skipComment());
  }

  function skipComment(): boolean {
    let left = take(2);
    while (left > 0 && take(5) < COMMENT_GROUPS) left -= 4;
    return left <= 0;
  }

  while (skipField() && skipAction()) ends.push(at);
  return at > digits.length ? { ends } : { ends, damagedAt: start };
}
