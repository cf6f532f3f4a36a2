// A quiz is a comment of the form `#Q=[held](in play)to come`, which a semicolon or plain words may follow.
import { describe } from '@stepcade/core/internal';
import { failFumen } from './fumen-text';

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
