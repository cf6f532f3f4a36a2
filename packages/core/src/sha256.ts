import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { encodeUtf8 } from './utf8';

// Making a hasher and its buffers costs twice what hashing a seed does, so these serve every call.
const blank = sha256.create();
const hasher = sha256.create();
const digest = new Uint8Array(32);

/** The SHA-256 of a text's UTF-8, as 64 hex digits. */
export function hashText(text: string): string {
  blank._cloneInto(hasher).update(encodeUtf8(text)).digestInto(digest);
  return bytesToHex(digest);
}
