// What is kept in Valkey or Redis beside BullMQ's queues. All of it expires unless someone renews it.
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
