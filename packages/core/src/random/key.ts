import type { Seed } from '../contract';
import { describe, fail } from '../error';
import { hashText } from '../sha256';

export function parseSeed(input: unknown): Seed {
  if (typeof input === 'string') return input;
  if (Number.isSafeInteger(input)) return (input as number) + 0; // -0 becomes 0
  return fail('invalid-seed', '', `expected a safe integer or text, got ${describe(input)}`);
}

/** The key of a game's random streams: the SHA-256 of the seed's text, as 64 hex digits. Keep it out of views. */
export function seedKey(seed: Seed): string {
  return hashText(`${parseSeed(seed)}`);
}
