import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { attempt, hasCode } from '../failure';
import { type Access, accessOf, createFile } from './access';

const RENAME_TRIES = 100;
const RENAME_PAUSE_MS = 20;

interface Settings {
  /** For a file that is new. One that exists keeps its mode and owner. */
  readonly access?: Access;
  /** Whether it must be on disk before this returns. Files that can be made again need not wait for that. */
  readonly flush?: boolean;
}

/** Replaces a file in one step, so a reader needs no lock, and a crash leaves either the old content or the new. */
export function replaceFile(path: string, content: string | Uint8Array, { access, flush = true }: Settings = {}): void {
  // Writers take turns, so one temporary name will do, and killed writers cannot leave a heap of them.
  const draft = join(dirname(path), `.${basename(path)}.new`);
  attempt(`Cannot write ${path}`, () => {
    rmSync(draft, { force: true });
    const file = createFile(draft, 'wx', accessOf(path) ?? access);
    try {
      writeFileSync(file, content);
      if (flush) fsyncSync(file);
    } catch (error) {
      rmSync(draft);
      throw error;
    } finally {
      closeSync(file);
    }
    rename(draft, path);
    if (flush) flushFolder(dirname(path));
  });
}

/** Renames a file to `PATH.WHY`, or with a number after that if the name is taken, and returns the new path. */
export function setAside(path: string, why: 'removed' | 'replaced'): string {
  let aside = `${path}.${why}`;
  for (let number = 2; existsSync(aside); number++) aside = `${path}.${why}-${number}`;
  attempt(`Cannot move ${path}`, () => rename(path, aside));
  return aside;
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
