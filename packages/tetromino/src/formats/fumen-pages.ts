// Finds where a fumen's pages end. The library takes any digits for a page, so it cannot tell data from words.
import { describe } from '@stepcade/core/internal';
import { failFumen } from './fumen-text';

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

// A quiz is a comment of the form `#Q=[held](in play)to come`, which a semicolon or plain words may follow.

/** With any quizzes before it that have been played out. */
const HEAD = /^\s*(?:#Q=\[\]\(\);)*#\s*Q\s*=\s*\[\s*(?:([ILOZTJS])\s*)?\]\s*\(\s*(?:([ILOZTJS])\s*)?\)([^;]*)/i;

/** A whole word of pieces in any case, or else the capitals that a word runs on from. */
const FIRST_PIECES = /^(?:[ILOZTJSiloztjs]+(?![A-Za-z])|[ILOZTJS]*)/;

export interface Quiz {
  readonly hold: string;
  /** The piece in play, and those to come. */
  readonly queue: string;
}

/** Both fields are empty if the comment is no quiz. */
export function readQuiz(comment: string): Quiz {
  const [, hold = '', current = '', rest = ''] = HEAD.exec(comment) ?? [];
  const [first = ''] = FIRST_PIECES.exec(rest) ?? [];
  const isInCapitals = !/[a-z]/.test(hold + current + first);
  const queue = current + first + laterPieces(rest.slice(first.length), isInCapitals);
  return { hold: hold.toUpperCase(), queue: queue.toUpperCase() };
}

/** Pieces may be set apart by spaces, but "it", "so" and "list" are also words. The quiz's own case tells them apart. */
function laterPieces(text: string, isInCapitals: boolean): string {
  const pieceWords = isInCapitals ? /^(?:\s+[ILOZTJS]+(?![\w'-]))*/ : /^(?:\s+[iloztjs]+(?![\w'-]))*/i;
  const [spaced = ''] = pieceWords.exec(text) ?? [];
  const pieces = spaced.replace(/\s/g, '');
  const remark = text.slice(spaced.length);
  if (pieces === '' || !/[A-Za-z]/.test(remark)) return pieces;
  if (pieces === 'I') return ''; // as in "I think"
  if (isInCapitals && /[a-z]/.test(remark)) return pieces;
  return failFumen(`${describe(spaced.trim())} in its quiz may be pieces or words; put a ";" after the last piece`);
}
