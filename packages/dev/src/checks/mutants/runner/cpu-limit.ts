import { createContext, Script } from 'node:vm';

/** A test that takes longer than this with no mutant faces none, since it could run out of time with a harmless one. */
export const QUICK_MS = 600;
const CPU_LIMIT_MS = 5 * QUICK_MS;

const context = createContext();
const call = new Script('work()');

const AIMED_AT_MS = 1.2 * CPU_LIMIT_MS;
const MOST_GROWTH = 4;

/** On the clock. It follows the machine's load, so that it gives about the CPU time that is aimed at. */
let timeout = AIMED_AT_MS;

export class OutOfTime extends Error {}

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const isInterruption = (error: unknown) => Object(error).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';

/**
 * Returns what `work` does, or throws `OutOfTime`. Node can interrupt it only by the clock, so if a busy machine gave
 * it less than its CPU time, `reset` is called and it starts again with longer to run.
 */
export function withinCpuLimit<Result>(work: () => Result, reset?: () => void): Result {
  while (true) {
    const start = cpuMs();
    try {
      context.work = work;
      return call.runInContext(context, { timeout });
    } catch (error) {
      if (!isInterruption(error)) throw error;
      const used = cpuMs() - start;
      timeout = Math.ceil(timeout * Math.min(MOST_GROWTH, AIMED_AT_MS / used));
      if (used >= CPU_LIMIT_MS) throw new OutOfTime(`Used over ${CPU_LIMIT_MS} ms of CPU time`);
      reset?.();
    }
  }
}
