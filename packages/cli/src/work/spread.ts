import { availableParallelism } from 'node:os';
import { Option } from 'commander';
import { wholeNumber } from '../commands/flags';
import { perform, type Task } from './tasks';
import { type Helpers, openThreads } from './threads';

export const jobsOption = (): Option =>
  new Option('--jobs <n>', 'threads to use (default: all cores, if the work is worth it)').argParser(
    wholeNumber(1, 1024),
  );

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
  /** One item may take hours, so none is tried here first, and none waits in a batch behind another. */
  readonly isLong?: boolean;
}

/** Does work here, or on `jobs` threads. Without `jobs`, it uses all cores if enough remains after a short trial. */
export async function spread<Item, Result>(work: Work<Item, Result>, jobs: number | undefined): Promise<void> {
  const { items } = work;
  const threads = Math.min(jobs ?? availableParallelism(), items.length);
  const start = performance.now();
  let done = 0;
  const isWorthThreads = () => {
    const spent = performance.now() - start;
    return (
      jobs !== undefined ||
      work.isLong ||
      (spent > TRIAL_MS && (spent / done) * (items.length - done) > WORTH_THREADS_MS)
    );
  };
  for (; done < items.length && !(threads > 1 && isWorthThreads()); done++) {
    work.take((await perform(work.taskFor([items[done]])))[0] as Result, done);
  }
  if (done < items.length) await handOver(work, await openThreads(threads), done);
}

/** Has helpers do the items from `first` on, and then closes them. */
export async function handOver<Item, Result>(work: Work<Item, Result>, helpers: Helpers, first = 0): Promise<void> {
  const { items } = work;
  // Several batches for each place, so that all finish at about the same time.
  const size = work.isLong ? 1 : Math.min(LARGEST_BATCH, Math.ceil((items.length - first) / (8 * helpers.width)));
  let next = first;
  async function keepBusy(): Promise<void> {
    while (next < items.length) {
      const from = next;
      next += size;
      const results = await helpers.perform(work.taskFor(items.slice(from, from + size)));
      for (const [offset, result] of results.entries()) work.take(result as Result, from + offset);
    }
  }
  try {
    await Promise.all(Array.from({ length: helpers.width }, keepBusy));
  } finally {
    next = items.length;
    await helpers.close();
  }
}
