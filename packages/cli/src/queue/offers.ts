// Workers say what they can play, so that a job goes only to one that can.
import type { Redis } from 'ioredis';
import { keys, SILENCE_MS } from './keys';

export interface Offer {
  /** The BullMQ queue that it serves. Workers with the same version, games and bots share one. */
  readonly queue: string;
  /** Built-in bots may play differently in another release. */
  readonly version: string;
  /** The identities of its games, and of its modules and programs. */
  readonly identities: readonly string[];
  readonly threads: number;
}

export async function makeOffer(redis: Redis, worker: string, offer: Offer): Promise<void> {
  await Promise.all([
    redis.set(keys.worker(worker), JSON.stringify(offer), 'PX', SILENCE_MS),
    redis.sadd(keys.workers, worker),
    redis.pexpire(keys.workers, SILENCE_MS),
  ]);
}

export async function withdrawOffer(redis: Redis, worker: string): Promise<void> {
  await Promise.all([redis.del(keys.worker(worker)), redis.srem(keys.workers, worker)]);
}

export async function readOffers(redis: Redis): Promise<Offer[]> {
  const workers = await redis.smembers(keys.workers);
  if (workers.length === 0) return [];
  const offers = await redis.mget(workers.map(keys.worker));
  const silent = workers.filter((_, at) => offers[at] === null);
  if (silent.length > 0) await redis.srem(keys.workers, silent);
  return offers.flatMap((offer) => (offer === null ? [] : JSON.parse(offer)));
}
