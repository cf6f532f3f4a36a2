import { sha256 } from '@noble/hashes/sha2';
import { encodeUtf8 } from './utf8';

// Every game starts with a hash. Making a hasher's buffers takes longer than hashing does, so one is reset and reused.
const blank = sha256.create();
const hasher = sha256.create();
const digest = new Uint8Array(32);

const DIGITS = '0123456789abcdef';
const codes: number[] = [];

/** The SHA-256 of a text's UTF-8, as 64 hex digits. */
export function hashText(text: string): string {
  blank._cloneInto(hasher).update(encodeUtf8(text)).digestInto(digest);
  // Joining 32 pairs of digits, as the library would, takes as long as the hash does.
  for (let at = 0; at < digest.length; at++) {
    codes[2 * at] = DIGITS.charCodeAt(digest[at] >> 4);
    codes[2 * at + 1] = DIGITS.charCodeAt(digest[at] & 15);
  }
  return String.fromCharCode(...codes);
}
