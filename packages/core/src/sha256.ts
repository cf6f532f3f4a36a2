import { sha256 } from '@noble/hashes/sha2';
import { encodeUtf8 } from './utf8';

const DIGITS = Array.from('0123456789abcdef', (digit) => digit.charCodeAt(0));
const codes = Array<number>(64).fill(0);

/** The SHA-256 of a text's UTF-8, as 64 hex digits. */
export function hashText(text: string): string {
  const digest = sha256(encodeUtf8(text));
  // Every game starts with this. Joining 32 pairs of digits, as the library would, takes as long as the hash does.
  for (let at = 0; at < digest.length; at++) {
    codes[2 * at] = DIGITS[digest[at] >> 4];
    codes[2 * at + 1] = DIGITS[digest[at] & 15];
  }
  return String.fromCharCode(...codes);
}
