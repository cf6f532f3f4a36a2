// The system's own file locks. They end with their process however it dies, so there is never a stale one to break.
// The library is held at 1.5.0, since 1.6.0 crashes Node 20.
import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { attempt, failCommand } from '../failure';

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

async function waitForLock(path: string, suffix: string): Promise<() => void> {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(1 + 5 * Math.random())) {
    const release = await tryLocking(join(dirname(path), `.${basename(path)}.${suffix}`));
    if (release) return release;
  }
  return failCommand(`Another process has held ${path} for ${PATIENCE_MS / 1000} seconds`);
}

/**
 * Has a file to itself while `work` runs. `write` replaces the file in one step and returns once that is on disk, so a
 * reader needs no lock, and a crash leaves either the old content or the new.
 */
export async function withFile<Result>(
  path: string,
  work: (write: (text: string) => void) => Result | Promise<Result>,
): Promise<Result> {
  await setImmediate(); // lets signals in, even while a flood of commands never has to wait
  // Whoever is next holds the turnstile while they wait, so a busy process cannot take the lock again and again.
  const leaveTurnstile = await waitForLock(path, 'next');
  const release = await waitForLock(path, 'lock').finally(leaveTurnstile);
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
