import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { encodeUtf8 } from './text';

/** The SHA-256 of a text's UTF-8, as 64 hex digits. */
export const hashText = (text: string): string => bytesToHex(sha256(encodeUtf8(text)));
