import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { attempt, hasCode } from '../failure';
import { type Access, accessOf, createFile } from './access';

const RENAME_TRIES = 100;
const RENAME_PAUSE_MS = 20;

/**
 * Replaces a file in one step and returns once that is on disk, so a reader needs no lock, and a crash leaves either
 * the old content or the new. The file keeps its mode and owner, and a new one gets `access`. Writers must hold a lock.
 */
export function replaceFile(path: string, content: string | Uint8Array, access?: Access): void {
  attempt(`Cannot write ${path}`, () => {
    // Under a lock one temporary name will do, so killed writers cannot leave a heap of them.
    const draft = join(dirname(path), `.${basename(path)}.new`);
    rmSync(draft, { force: true });
    const file = createFile(draft, 'wx', accessOf(path) ?? access);
    try {
      writeFileSync(file, content);
      fsyncSync(file); // the `flush` option is ignored before Node 20.10
    } finally {
      closeSync(file);
    }
    rename(draft, path);
    flushFolder(dirname(path));
  });
}

/** Windows refuses while a reader or a virus scanner has either file open, which soon passes. */
function rename(from: string, to: string, triesLeft = RENAME_TRIES): void {
  try {
    renameSync(from, to);
  } catch (error) {
    const mayPass = process.platform === 'win32' && hasCode(error, 'EPERM', 'EACCES', 'EBUSY');
    if (!mayPass || triesLeft === 1) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RENAME_PAUSE_MS);
    rename(from, to, triesLeft - 1);
  }
}

function flushFolder(path: string): void {
  if (process.platform === 'win32') return; // which cannot flush one
  const folder = openSync(path, 'r');
  try {
    fsyncSync(folder);
  } finally {
    closeSync(folder);
  }
}
