import type { Seed } from '../contract';
import { seedKey } from './key';
import { openStream, type Random } from './stream';

/** A bot's own key for a game, and for its seat in a match. It is hashed again, so that it tells nothing about the game's. */
export const botKey = (seed: Seed, seat?: string): string =>
  seedKey(seat === undefined ? `bot ${seedKey(seed)}` : `bot ${seedKey(seed)} ${seat}`);

/** The stream of that key. */
export const streamOfBot = (key: string): Random => openStream(key, 'bot');

/** A bot's stream for a game. */
export const botStream = (seed: Seed, seat?: string): Random => streamOfBot(botKey(seed, seat));
