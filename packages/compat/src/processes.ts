import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';

export interface Exit {
  /** The exit code, or the signal or error that took its place. */
  readonly code: number | string;
  readonly stdout: string;
  readonly stderr: string;
}

export interface RunOptions {
  readonly cwd: string;
  readonly env?: Readonly<Record<string, string>>;
  readonly input?: string;
}

const TIMEOUT_MS = 180_000;

export function runNode(args: readonly string[], { cwd, env, input }: RunOptions): Promise<Exit> {
  const options = { cwd, env: { ...process.env, ...env }, timeout: TIMEOUT_MS, maxBuffer: Infinity };
  return new Promise((resolve) => {
    const child = execFile(process.execPath, args, options, (error, stdout, stderr) => {
      const code = error ? (error.code ?? error.signal ?? error.message) : 0;
      resolve({ code, stdout, stderr });
    });
    // A program may end without reading its input, and its exit says whether that was a fault.
    child.stdin?.on('error', () => {});
    child.stdin?.end(input);
  });
}

/** One item for each core at a time. A failure is thrown only when all work has stopped, so that folders can be removed. */
export async function inParallel<Item>(items: readonly Item[], work: (item: Item) => Promise<void>): Promise<void> {
  const queue = items.values();
  async function drain(): Promise<void> {
    for (const item of queue) await work(item);
  }
  const outcomes = await Promise.allSettled(Array.from({ length: availableParallelism() }, drain));
  for (const outcome of outcomes) {
    if (outcome.status === 'rejected') throw outcome.reason;
  }
}
