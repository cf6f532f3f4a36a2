import { printable, text } from '@stepcade/core/internal';
import * as v from 'valibot';

export const LONGEST_NAME = 45;

const REMEMBERED_NAMES = 4096;
const foldedNames = new Map<string, string>();

/**
 * What two names share if they are the same in any letter case, width or spacing, whatever invisible marks they hold.
 * It goes by the host's Unicode tables, so whether a save loads must never depend on it.
 */
export function folded(name: string): string {
  const known = foldedNames.get(name);
  if (known !== undefined) return known;
  const plain = name
    .normalize('NFKD')
    .toUpperCase()
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  if (foldedNames.size >= REMEMBERED_NAMES) foldedNames.clear();
  if (name.length <= LONGEST_NAME) foldedNames.set(name, plain);
  return plain;
}

/** The part of folding that needs no tables. Names that this makes equal, `folded` makes equal on every host. */
export const asciiFolded = (name: string): string => name.replace(/[A-Z]/g, (letter) => letter.toLowerCase());

/** Spaces and invisible marks, as ranges of code points. They are spelled out, so that no table comes into it. */
const BLANKS = [
  [0x9, 0xd],
  [0x20, 0x20],
  [0xa0, 0xa0],
  [0xad, 0xad],
  [0x34f, 0x34f],
  [0x61c, 0x61c],
  [0x115f, 0x1160],
  [0x1680, 0x1680],
  [0x17b4, 0x17b5],
  [0x180b, 0x180f],
  [0x2000, 0x200f],
  [0x2028, 0x202f],
  [0x205f, 0x206f],
  [0x3000, 0x3000],
  [0x3164, 0x3164],
  [0xfe00, 0xfe0f],
  [0xfeff, 0xfeff],
  [0xffa0, 0xffa0],
  [0xfff0, 0xfff8],
  [0x1bca0, 0x1bca3],
  [0x1d173, 0x1d17a],
  [0xe0000, 0xe0fff],
];

function isBlank(name: string): boolean {
  for (const character of name) {
    const point = character.codePointAt(0) as number;
    if (!BLANKS.some((range) => point >= range[0] && point <= range[1])) return false;
  }
  return true;
}

export const isValidName = (name: string): boolean =>
  name.length <= LONGEST_NAME && printable(name) === name && !isBlank(name);

export const nameSchema = v.pipe(
  text(1, LONGEST_NAME),
  v.check(isValidName, 'expected text that is not blank and has no control characters'),
);

export function isBanned(name: string, banList: readonly string[]): boolean {
  const plain = folded(name);
  return banList.some((entry) => {
    const banned = folded(entry);
    return banned !== '' && plain.includes(banned);
  });
}
