// What is kept in Valkey or Redis beside BullMQ's queues. All of it expires unless someone renews it.
import type { Redis } from 'ioredis';

const PREFIX = 'bull:stepcade';

export const keys = {
  /** The ids of the workers that have been heard from. */
  workers: `${PREFIX}:workers`,
  /** What one worker offers. */
  worker: (id: string) => `${PREFIX}:worker:${id}`,
  /** There for as long as a tournament wants its games played. */
  lease: (run: string) => `${PREFIX}:lease:${run}`,
  /** The answers that a tournament has yet to take. */
  answers: (run: string) => `${PREFIX}:answers:${run}`,
};

/** How often workers and tournaments renew their keys, and look at each other's. */
export const HEARTBEAT_MS = 500;

/** A worker that has not been heard from for this long is taken for dead, and its jobs go to another. */
export const SILENCE_MS = 10_000;

/** The games of a tournament that was killed are given up after this long. */
export const LEASE_MS = 5000;

/** Answers that nobody came for go after this long. */
export const ANSWER_MS = 60_000;

// Workers say what they can play, so that a job goes only to one that can.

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
