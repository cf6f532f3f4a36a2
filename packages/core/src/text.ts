/** Control characters, lone surrogates, line separators, and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu;

/** A character as an escape that JSON and regular expressions both read, such as `\u009b`. */
export const spellOut = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Spells out whatever a terminal would obey instead of showing. */
export const printable = (text: string): string => text.replace(UNPRINTABLE, spellOut);

/** The lines of a file, whichever line ends it has, without a byte-order mark or what follows a DOS end-of-file mark. */
export const linesOf = (text: string): string[] =>
  text
    .replace(/^\ufeff/, '')
    .split('\x1a', 1)[0]
    .split(/\r\n|\r|\n/);

/** Marks that take no room, and spaces too thin to see. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u2006\u2009\u200a\u202f\ufffc]/gu;

/** Spaces, and the symbols and letters that are drawn as one: braille, music and hieroglyphs each have theirs. */
const BLANKS = /[\s\u2800\u{1d159}\u{13441}\u{13442}]+/gu;

/** What a reader sees of a name. Spellings that are drawn alike give the same, and a blank one gives `''`. */
export const visibleText = (name: string): string =>
  name.replace(UNSEEN, '').replace(BLANKS, ' ').trim().normalize('NFC');

// `TextEncoder` is not part of the language, and QuickJS lacks it.

const scratch = new Uint8Array(4096);

/**
 * UTF-8, but a lone surrogate keeps a code of its own, so that different texts never give the same bytes.
 * The result holds until the next call.
 */
export function encodeUtf8(text: string): Uint8Array {
  const bytes = 3 * text.length <= scratch.length ? scratch : new Uint8Array(3 * text.length);
  let end = 0;
  for (let at = 0; at < text.length; at++) {
    const point = text.codePointAt(at) as number;
    const trailing = trailingBytes(point);
    bytes[end++] = trailing === 0 ? point : (0xff80 >> trailing) | (point >> (6 * trailing));
    for (let shift = 6 * (trailing - 1); shift >= 0; shift -= 6) bytes[end++] = 0x80 | ((point >> shift) & 0x3f);
    if (trailing === 3) at++;
  }
  return bytes.subarray(0, end);
}

const trailingBytes = (point: number) => (point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3);

export function byteLength(text: string): number {
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const trailing = trailingBytes(text.codePointAt(at) as number);
    length += 1 + trailing;
    if (trailing === 3) at++;
  }
  return length;
}

/** Counts bytes only where the length alone does not tell. */
export const fitsInBytes = (text: string, limit: number): boolean =>
  text.length * 3 <= limit || (text.length <= limit && byteLength(text) <= limit);
