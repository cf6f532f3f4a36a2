// Locks that end with their process however it dies, so there is never a stale one to break.
import { closeSync, fstatSync, writeSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { causeOf, failCommand, hasCode } from '../failure';
import { type Access, makeFolder, openOrCreate } from './access';
import { loadNativeLock, type TryLock } from './native-lock';
import { type Release, tryPortableLock } from './portable-lock';
import { replaceFile } from './replace';

const PATIENCE_MS = 20_000;

let nativeLock: TryLock | null | undefined;

/** A process that has no native lock says so in the lock file, and from then on the others take both locks. */
async function tryLockingFile(path: string, file: number): Promise<Release | null> {
  if (nativeLock === undefined) nativeLock = loadNativeLock();
  if (nativeLock && !nativeLock(file)) return null;
  const isMarked = fstatSync(file).size > 0;
  if (nativeLock && !isMarked) return () => {};
  if (!isMarked) writeSync(file, 'Also locked without native code.\n');
  return tryPortableLock(path, file);
}

/** Takes the lock if it is free, and returns the function that lets it go. `access` is for a new lock file. */
export async function tryLocking(path: string, access?: Access): Promise<Release | null> {
  let file: number | undefined;
  let release: Release | null = null;
  try {
    makeFolder(dirname(path), access);
    file = openOrCreate(path, access); // to read as well, since Windows will not lock a file that is only added to
    release = await tryLockingFile(path, file);
  } catch (error) {
    // Windows says this of writing the mark while another has the native lock.
    if (!hasCode(error, 'EBUSY')) failCommand(`Cannot lock ${path}: ${causeOf(error)}`);
  } finally {
    if (!release && file !== undefined) closeSync(file);
  }
  if (!release) return null;
  return () => {
    release();
    closeSync(file as number);
  };
}

async function waitForLock(path: string, suffix: string, access: Access | undefined): Promise<Release> {
  const deadline = performance.now() + PATIENCE_MS;
  while (performance.now() < deadline) {
    const release = await tryLocking(join(dirname(path), `.${basename(path)}.${suffix}`), access);
    if (release) return release;
    await sleep(1 + 5 * Math.random());
  }
  return failCommand(`Another process has held ${path} for ${PATIENCE_MS / 1000} seconds`);
}

/** Has a file to itself while `work` runs. `write` is {@link replaceFile}, and `access` is for the files that are new. */
export async function withFile<Result>(
  path: string,
  work: (write: (text: string) => void) => Result | Promise<Result>,
  access?: Access,
): Promise<Result> {
  await setImmediate(); // lets signals in, even while a flood of commands never has to wait
  // Whoever is next holds the turnstile while they wait, so a busy process cannot take the lock again and again.
  const leaveTurnstile = await waitForLock(path, 'next', access);
  const release = await waitForLock(path, 'lock', access).finally(leaveTurnstile);
  try {
    return await work((text) => replaceFile(path, text, access));
  } finally {
    release();
  }
}
