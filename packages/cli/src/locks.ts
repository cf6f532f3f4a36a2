// The system's own file locks. They end with their process however it dies, so there is never a stale one to break.
// The library is held at 1.5.0, since 1.6.0 crashes Node 20.
import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { attempt, refuse } from './failure';

const PATIENCE_MS = 20_000;

/** Takes the lock if it is free, and returns the function that lets it go. */
export async function tryLocking(path: string): Promise<(() => void) | null> {
  const { tryLock } = await import('fs-native-extensions'); // native code, which only some commands need
  return attempt(`Cannot lock ${path}`, () => {
    mkdirSync(dirname(path), { recursive: true });
    const file = openSync(path, 'a');
    if (tryLock(file)) return () => closeSync(file);
    closeSync(file);
    return null;
  });
}

/**
 * Has a file to itself while `work` runs. `write` replaces the file in one step and returns once that is on disk, so a
 * reader needs no lock, and a crash leaves either the old content or the new.
 */
export async function withFile<Result>(
  path: string,
  work: (write: (text: string) => void) => Result | Promise<Result>,
): Promise<Result> {
  const lock = join(dirname(path), `.${basename(path)}.lock`);
  const deadline = Date.now() + PATIENCE_MS;
  let release = await tryLocking(lock);
  while (!release) {
    if (Date.now() > deadline) refuse(`Another process has held ${path} for ${PATIENCE_MS / 1000} seconds`);
    await sleep(2 + 10 * Math.random());
    release = await tryLocking(lock);
  }
  try {
    return await work((text) => attempt(`Cannot write ${path}`, () => replace(path, text)));
  } finally {
    release();
  }
}

function replace(path: string, text: string): void {
  // With the lock in hand one temporary name will do, so killed writers cannot leave a heap of them.
  const draft = join(dirname(path), `.${basename(path)}.new`);
  writeFileSync(draft, text, { flush: true });
  renameSync(draft, path);
  if (process.platform === 'win32') return; // which cannot open a folder
  const folder = openSync(dirname(path), 'r');
  fsyncSync(folder);
  closeSync(folder);
}
