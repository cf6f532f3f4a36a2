import type { Seed } from '../contract';
import { seedKey } from './key';
import { openStream, type Random } from './stream';

/** A bot's stream for a game. Its key is hashed again, so that it tells nothing about the game's. */
export const botStream = (seed: Seed): Random => openStream(seedKey(`bot ${seedKey(seed)}`), 'bot');
