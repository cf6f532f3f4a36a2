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

/** Marks that take no room, and spaces too thin to see. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u2006\u2009\u200a\u202f\ufffc]/gu;

/** Spaces, and the symbols and letters that are drawn as one: braille, music and hieroglyphs each have theirs. */
const BLANKS = /[\s\u2800\u{1d159}\u{13441}\u{13442}]+/gu;

/** What a reader sees of a name. Spellings that are drawn alike give the same, and a blank one gives `''`. */
export const visibleText = (name: string): string =>
  name.replace(UNSEEN, '').replace(BLANKS, ' ').trim().normalize('NFC');
