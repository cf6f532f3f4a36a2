import { messageOf } from '@stepcade/core/internal';
import type { Piscina } from 'piscina';
import { failCommand } from '../failure';
import type { Task } from './tasks';

export interface Threads {
  /** Gives the results, or says why the thread failed. A fault that the user can put right is thrown. */
  perform(task: Task, signal?: AbortSignal): Promise<unknown[] | { readonly failure: string }>;
  close(): Promise<void>;
}

/** A thread that has been idle for this long ends, since a contest may have a pool for each of many entrants. */
const IDLE_MS = 5000;

/** A pool of threads, which start as they are needed. */
export function openThreads(count: number): Threads {
  let opening: Promise<Piscina> | undefined;
  return {
    async perform(task, signal) {
      opening ??= openPool(count);
      const pool = await opening;
      const answer: unknown[] | { refusal: string } | { failure: string } = await pool
        .run(task, { signal })
        .catch((error) => ({ failure: messageOf(error) }));
      return 'refusal' in answer ? failCommand(answer.refusal) : answer;
    },
    close: async () => (await opening)?.destroy(),
  };
}

async function openPool(count: number): Promise<Piscina> {
  const { Piscina } = await import('piscina');
  const filename = new URL('./cli-thread.js', import.meta.url).href;
  // Without `atomics`, a thread that is between tasks can still pass on what its bots logged.
  const pool = new Piscina({ filename, minThreads: 0, maxThreads: count, idleTimeout: IDLE_MS, atomics: 'disabled' });
  pool.on('error', () => {}); // a thread that fails while idle is replaced
  return pool;
}

/** A message between threads costs more than a small game or replay does, so they go in batches. */
const LARGEST_BATCH = 200;

/** Several batches for each place, so that all finish at about the same time. */
export const batchSize = (items: number, places: number): number =>
  Math.min(LARGEST_BATCH, Math.ceil(items / (8 * places)));

export function cutUp<Item>(items: readonly Item[], size: number): Item[][] {
  const pieces: Item[][] = [];
  for (let from = 0; from < items.length; from += size) pieces.push(items.slice(from, from + size));
  return pieces;
}
