// From the bytes that arrive to the keys that were pressed. A key is one character, or an escape sequence.
import iconv from 'iconv-lite';
export const ESCAPE = '\x1b';
export const ENTER = '\r';

/** A line may hold up the rest of an escape sequence. After this long, it was the Escape key alone. */
export const ESCAPE_WAIT_MS = 1000;

/** What follows the ESC of a sequence: Linux's function keys, the usual form, and the keypad's form. */
const SEQUENCE = /^(?:\[\[[A-E]|\[(?!\[$)[0-?]*[ -/]*[@-~]|O[A-DFHMP-S])/;
const START_OF_SEQUENCE = /^(?:\[\[|\[[0-?]*[ -/]*|O)?$/;
const LONGEST_SEQUENCE = 64;

const ARROWS: Readonly<Record<string, string | undefined>> = { A: 'north', B: 'south', C: 'east', D: 'west' };

/** The way that an arrow key points. */
export const arrowOf = (key: string): string | undefined => (key[0] === ESCAPE ? ARROWS[key.slice(2)] : undefined);

/** Nothing if there is no key yet, or only the start of a sequence. */
export function firstKey(text: string): string | undefined {
  if (text === '') return undefined;
  if (text[0] !== ESCAPE) return String.fromCodePoint(text.codePointAt(0) as number);
  const rest = text.slice(1, LONGEST_SEQUENCE);
  const [sequence] = SEQUENCE.exec(rest) ?? [];
  if (sequence !== undefined) return ESCAPE + sequence;
  return text.length <= LONGEST_SEQUENCE && START_OF_SEQUENCE.test(rest) ? undefined : ESCAPE;
}

/** Returns a function that makes one `ENTER` of CR, LF, CR LF or CR NUL, however they are split across its calls. */
export function createLineEndFilter(): (text: string) => string {
  let isAfterReturn = false;
  return (text) => {
    const fresh = isAfterReturn ? text.replace(/^\n/, '') : text;
    if (text !== '') isAfterReturn = text.endsWith('\r');
    return fresh.replace(/\r\n|\n/g, ENTER).replaceAll('\0', '');
  };
}

/** In bytes read as Latin-1: a character of UTF-8 that takes several, and the start of one. */
const UTF8 = /([\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})/;
const UNFINISHED = /([\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2})$/;

/**
 * Returns a function that reads keys in CP437 and UTF-8 alike. A board may convert what the door sends and not what the
 * caller types, and says nothing of either. What UTF-8 means in CP437 is box drawing, which no keyboard types.
 */
export function createKeyDecoder(): (bytes: Buffer) => string {
  let waiting = '';
  return (bytes) => {
    const all = waiting + bytes.toString('latin1');
    waiting = UNFINISHED.exec(all)?.[0] ?? '';
    const parts = all.slice(0, all.length - waiting.length).split(UTF8);
    return parts.map((part, at) => iconv.decode(Buffer.from(part, 'latin1'), at % 2 ? 'utf8' : 'cp437')).join('');
  };
}
