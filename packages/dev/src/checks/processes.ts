import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

type Stream = 'stdout' | 'stderr';

export interface Running {
  readonly ended: Promise<{ code: number | null; stdout: string; stderr: string }>;
  /** Waits until all that it has printed matches, and returns that. It fails if it ends first. */
  says(stream: Stream, pattern: RegExp): Promise<string>;
  kill(signal?: NodeJS.Signals): void;
}

/** Where the processes run. */
export const folder = mkdtempSync(join(tmpdir(), 'stepcade-check-'));

const children: ChildProcess[] = [];

export function start(program: string, args: readonly string[]): Running {
  const child = spawn(program, args, { cwd: folder, env: { ...process.env, STEPCADE_HOME: folder } });
  children.push(child);
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].on('data', (text) => {
      printed[stream] += text;
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code, ...printed }));
  return {
    ended,
    says: (stream, pattern) =>
      new Promise((resolve, reject) => {
        const look = () => {
          if (pattern.test(printed[stream])) resolve(printed[stream]);
        };
        look();
        child[stream].on('data', look);
        ended.then(() => reject(new Error(`${program} ended without ${pattern}:\n${printed[stream]}`)), reject);
      }),
    kill: (signal = 'SIGKILL') => child.kill(signal),
  };
}

export function killAll(): void {
  for (const child of children.splice(0)) child.kill('SIGKILL');
}

export function cleanUp(): void {
  killAll();
  rmSync(folder, { recursive: true });
}
