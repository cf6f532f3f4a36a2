// The ways to take one reading.
import assert from 'node:assert/strict';

export interface Probe {
  read(): number;
  /** What the work comes to. All the sides of a line that give one must give the same. */
  readonly answer?: unknown;
}

export interface Work {
  /** Does a stretch of the work, and returns how many units that was. */
  run(): number;
  /** Comes before each run, and is not timed. */
  reset?(): void;
  readonly answer?: unknown;
}

/** Work that takes a size. It calls `atPeak` when it holds the most, and passes whatever might be let go too soon. */
export type Job = (scale: number, atPeak: (held?: unknown) => void) => Work;

const ROUND_SECONDS = 0.2;

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Reads the units done in a second of CPU time. */
export function speedOf({ run, reset, answer }: Work, roundSeconds = ROUND_SECONDS): Probe {
  function read(): number {
    let units = 0;
    let seconds = 0;
    while (seconds < roundSeconds) {
      reset?.();
      const start = cpuSeconds();
      units += run();
      seconds += cpuSeconds() - start;
    }
    assert(units > 0, 'No work was done');
    return units / seconds;
  }
  return { read, answer };
}

function bytesInUse(): number {
  const { gc } = globalThis;
  assert(gc, 'Measuring memory needs --expose-gc');
  gc();
  gc(); // the first only queues the freeing of typed arrays
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Reads the bytes that a job holds at its peak, with its input. */
export function memoryOf(job: Job, scale: number): Probe {
  function read(): number {
    const before = bytesInUse();
    const kept: unknown[] = [];
    let peak: number | undefined;
    job(scale, (held) => {
      kept.push(held);
      peak = bytesInUse();
    }).run();
    assert(peak !== undefined, 'The job ended before its peak');
    return Math.max(0, peak - before);
  }
  return { read };
}

/** The milliseconds that a call takes by the clock. */
export function durationOf(call: () => void): number {
  const start = performance.now();
  call();
  return performance.now() - start;
}
