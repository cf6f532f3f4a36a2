import { availableParallelism } from 'node:os';
import { failCommand } from '../failure';
import { openThreads } from './pool';
import { perform, type Task } from './tasks';

/** A message between threads costs more than a small replay does, so items go in batches. */
const LARGEST_BATCH = 200;

/** Work is tried here for this long, to see how much there is. */
const TRIAL_MS = 200;
/** A thread must load the games and warm up before it is any use. */
const WORTH_THREADS_MS = 3000;

export interface Work<Item, Result> {
  readonly items: readonly Item[];
  taskFor(items: readonly Item[]): Task;
  /** Takes each result, in whatever order they come. */
  take(result: Result, index: number): void;
}

/** Does work here, or on `jobs` threads. Without `jobs`, it uses all cores if enough remains after a short trial. */
export async function spread<Item, Result>(work: Work<Item, Result>, jobs: number | undefined): Promise<void> {
  const { items } = work;
  const threads = Math.min(jobs ?? availableParallelism(), items.length);
  const start = performance.now();
  let done = 0;
  const isWorthThreads = () => {
    const spent = performance.now() - start;
    return jobs !== undefined || (spent > TRIAL_MS && (spent / done) * (items.length - done) > WORTH_THREADS_MS);
  };
  for (; done < items.length && !(threads > 1 && isWorthThreads()); done++) {
    work.take((await perform(work.taskFor([items[done]])))[0] as Result, done);
  }
  if (done < items.length) await handOver(work, threads, done);
}

/** Has threads do the items from `first` on. */
async function handOver<Item, Result>(work: Work<Item, Result>, count: number, first: number): Promise<void> {
  const { items } = work;
  const threads = openThreads(count);
  // Each thread has its next batch waiting for it.
  const width = 2 * count;
  const size = batchSize(items.length - first, width);
  let next = first;
  async function keepBusy(): Promise<void> {
    while (next < items.length) {
      const from = next;
      next += size;
      const results = await threads.perform(work.taskFor(items.slice(from, from + size)));
      if ('failure' in results) failCommand(`A thread failed: ${results.failure}`);
      for (const [offset, result] of results.entries()) work.take(result as Result, from + offset);
    }
  }
  try {
    await Promise.all(Array.from({ length: width }, keepBusy));
  } finally {
    next = items.length;
    await threads.close();
  }
}

/** Several batches for each place, so that all finish at about the same time. */
export const batchSize = (items: number, places: number): number =>
  Math.min(LARGEST_BATCH, Math.ceil(items / (8 * places)));
