/** Control characters, lone surrogates, line separators, and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu;

/** Spells out whatever a terminal would obey instead of showing. */
export const printable = (text: string): string =>
  text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** The lines of a file, whichever line ends it has, without a byte-order mark or what follows a DOS end-of-file mark. */
export const linesOf = (text: string): string[] =>
  text
    .replace(/^\ufeff/, '')
    .split('\x1a', 1)[0]
    .split(/\r\n|\r|\n/);
