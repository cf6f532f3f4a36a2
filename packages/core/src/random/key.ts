import type { Seed } from '../contract';
import { describe, fail } from '../error';
import { hashText } from '../sha256';
import { openStream, type Random } from './stream';

export function parseSeed(input: unknown): Seed {
  if (typeof input === 'string') return input;
  if (Number.isSafeInteger(input)) return (input as number) + 0; // -0 becomes 0
  return fail('invalid-seed', '', `expected a safe integer or text, got ${describe(input)}`);
}

/**
 * Turns a seed into the key that {@link openStream} takes. The key reveals all of a game's chance, so keep it in the
 * state and out of views.
 *
 * @param seed - A safe integer or any string.
 * @returns The SHA-256 of the seed's text, as 64 hex digits.
 * @throws {@link StepcadeError} `invalid-seed` for anything else, such as `1.5`.
 *
 * @example
 * ```ts
 * import { seedKey } from 'stepcade/core';
 *
 * console.log(seedKey(42)); // => 73475cb40a568e8d…
 * console.log(seedKey(42) === seedKey('42')); // => true
 * ```
 *
 * @category Random numbers
 */
export function seedKey(seed: Seed): string {
  return hashText(`${parseSeed(seed)}`);
}

/** A bot's own key for a game, and for its seat in a match. It is hashed again, so that it tells nothing about the game's. */
export const botKey = (seed: Seed, seat?: string): string =>
  seedKey(seat === undefined ? `bot ${seedKey(seed)}` : `bot ${seedKey(seed)} ${seat}`);

/** The stream of that key. */
export const streamOfBot = (key: string): Random => openStream(key, 'bot');

/** A bot's stream for a game. */
export const botStream = (seed: Seed, seat?: string): Random => streamOfBot(botKey(seed, seat));
