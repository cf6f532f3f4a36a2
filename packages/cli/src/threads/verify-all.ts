import { availableParallelism } from 'node:os';
import { failCommand } from '../failure';
import { batchSize, cutUp, openThreads } from './pool';
import { perform, type Verification } from './tasks';
import type { FileVerdict } from './verify-file';

/** Files are verified here for this long, to see how much work there is. */
const TRIAL_MS = 200;
/** A thread must load the games and warm up before it is any use. */
const WORTH_THREADS_MS = 3000;

/** Verifies files here, or on `jobs` threads. Without `jobs`, it uses all cores if enough remains after a short trial. */
export async function verifyAll(
  task: Verification,
  jobs: number | undefined,
  advance: (count: number) => void,
): Promise<FileVerdict[]> {
  const files = task.verify;
  const count = Math.min(jobs ?? availableParallelism(), files.length);
  const verdicts: unknown[] = [];
  const start = performance.now();

  function isWorthThreads(): boolean {
    const spent = performance.now() - start;
    const left = (spent / verdicts.length) * (files.length - verdicts.length);
    return count > 1 && (jobs !== undefined || (spent > TRIAL_MS && left > WORTH_THREADS_MS));
  }

  while (verdicts.length < files.length && !isWorthThreads()) {
    verdicts.push(...(await perform({ ...task, verify: [files[verdicts.length]] })));
    advance(1);
  }

  const threads = openThreads(count);
  const batches = cutUp(files.slice(verdicts.length), batchSize(files.length - verdicts.length, 2 * count));
  const working = batches.map(async (verify) => {
    const results = await threads.perform({ ...task, verify });
    if ('failure' in results) failCommand(`A thread failed: ${results.failure}`);
    advance(results.length);
    return results;
  });
  const rest = await Promise.all(working).finally(threads.close);
  return [...verdicts, ...rest.flat()] as FileVerdict[];
}
