// Making a picture look on the caller's terminal as it did on the artist's.
import type { Terminal } from '../line';
import type { Picture } from './picture';

/** A control sequence with its numbers and its letter, or one character. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it is there to find
const TOKEN = /\x1b\[([0-?]*)[ -/]*([@-~])|./gsu;

const RESET = '\x1b[0m';

/** What a PC draws for bytes 1 to 31, with a space for those that it obeys. */
const LOW_GLYPHS = ' ☺☻♥♦♣♠       ♫☼►◄↕‼¶§▬↨↑↓  ∟↔▲▼';

function withGlyphs(text: string): string {
  return text.replace(/\p{Cc}/gu, (control) => LOW_GLYPHS[control.charCodeAt(0)]?.trim() || control);
}

const isDrawn = (token: string) => !/^\p{Cc}/u.test(withGlyphs(token));

/** Where the cursor stands after a sequence, counting from 0. */
function moved(column: number, saved: number, letter: string, numbers: string): number {
  const [first, second] = numbers.split(';').map((number) => Number(number) || 1);
  if (letter === 'C') return column + first;
  if (letter === 'D') return Math.max(0, column - first);
  if (letter === 'H' || letter === 'f') return (second ?? 1) - 1;
  if (letter === 'J' && first === 2) return 0;
  return letter === 'u' ? saved : column;
}

/** The text with a line end wherever it counts on the screen's edge to wrap it, and the columns that it reaches. */
function withRowEnds({ text, columns }: Picture): { text: string; reach: number } {
  const pieces: string[] = [];
  let [column, saved, reach] = [0, 0, 0];
  for (const [token, numbers, letter] of text.matchAll(TOKEN)) {
    if (column >= columns && (isDrawn(token) || letter === 'C')) {
      pieces.push('\n');
      column = 0;
    }
    pieces.push(token);
    if (letter === 's') saved = column;
    if (letter) column = Math.min(moved(column, saved, letter, numbers), letter === 'C' ? columns - 1 : columns);
    else if (token === '\n' || token === '\r') column = 0;
    else if (isDrawn(token)) column++;
    reach = Math.max(reach, column);
  }
  return { text: pieces.join(''), reach };
}

/** What to send for a picture, or nothing if it is wider than the terminal. */
export function fitPicture(picture: Picture, { encoding, columns }: Terminal): string | undefined {
  const rows = withRowEnds(picture);
  if (rows.reach > columns) return undefined;
  // A BBS terminal of the picture's own width wraps as the artist's did, and would double a line end after a full row.
  const text = encoding === 'cp437' && columns === picture.columns ? picture.text : rows.text;
  return `${(encoding === 'utf8' ? withGlyphs(text) : text).replace(/\n$/, '')}${RESET}\n`;
}
