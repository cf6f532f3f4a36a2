// Locks that the system frees when their process ends, however it dies, so there is never a stale one to break.
import { once } from 'node:events';
import { closeSync, constants, fstatSync, openSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { basename, dirname, join } from 'node:path';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { causeOf, failCommand, hasCode } from '../failure';
import { type Access, makeFolder, openOrCreate } from './access';
import { replaceFile } from './replace';

export interface Lock {
  /** Whether its file has been deleted, after which it keeps nobody out. */
  isVoid(): boolean;
  release(): void;
}

const PATIENCE_MS = 20_000;

/** Some releases of Node pad a shorter name and others do not, so only a full one is the same in all. */
const SOCKET_NAME_LENGTH = 108;

/** The flag of macOS and the BSDs that locks a file as it is opened. Node passes it on, but does not name it. */
const O_EXLOCK = 0x20;

/** Only one process can listen on a name, and Linux and Windows have names that leave no file behind. */
async function holdAlone(path: string, file: number): Promise<() => void> {
  const { platform } = process;
  if (platform !== 'linux' && platform !== 'win32') {
    const held = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK | O_EXLOCK);
    return () => closeSync(held);
  }
  const { dev, ino } = fstatSync(file, { bigint: true });
  const name = `stepcade-lock-${dev}-${ino}`;
  const address = platform === 'linux' ? `\0${name}`.padEnd(SOCKET_NAME_LENGTH, '-') : `\\\\.\\pipe\\${name}`;
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(address), 'listening');
  return () => server.close();
}

/** Takes the lock that a file stands for, or gives null if it is taken. `access` is for a new file. */
export async function tryLocking(path: string, access?: Access): Promise<Lock | null> {
  let file: number | undefined;
  try {
    makeFolder(dirname(path), access);
    const opened = openOrCreate(path, access);
    file = opened;
    const letGo = await holdAlone(path, opened);
    return {
      isVoid: () => fstatSync(opened).nlink === 0,
      release() {
        letGo();
        closeSync(opened);
      },
    };
  } catch (error) {
    if (file !== undefined) closeSync(file);
    return hasCode(error, 'EADDRINUSE', 'EAGAIN') ? null : failCommand(`Cannot lock ${path}: ${causeOf(error)}`);
  }
}

async function waitForLock(path: string, suffix: string, access: Access | undefined): Promise<Lock> {
  const deadline = performance.now() + PATIENCE_MS;
  while (performance.now() < deadline) {
    const lock = await tryLocking(join(dirname(path), `.${basename(path)}.${suffix}`), access);
    if (lock) return lock;
    await sleep(1 + 5 * Math.random());
  }
  return failCommand(`Another process has held ${path} for ${PATIENCE_MS / 1000} seconds`);
}

function versionOf(path: string): string {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return `${stats?.ino} ${stats?.mtimeNs}`;
}

/** Has a file to itself while `work` runs. `write` is {@link replaceFile}, and `access` is for the files that it makes. */
export async function withFile<Result>(
  path: string,
  work: (write: (text: string) => void) => Result | Promise<Result>,
  access?: Access,
): Promise<Result> {
  await setImmediate(); // lets signals in, even while a flood of commands never has to wait
  // Whoever is next holds the turnstile while they wait, so a busy process cannot take the lock again and again.
  const turnstile = await waitForLock(path, 'next', access);
  const lock = await waitForLock(path, 'lock', access).finally(turnstile.release);
  let version = versionOf(path);

  function write(text: string): void {
    // A process in another container, or on another machine, does not see the lock. Its change must not be lost.
    if (versionOf(path) !== version)
      failCommand(`Another process has changed ${path} meanwhile, so it was not written`);
    replaceFile(path, text, { access });
    version = versionOf(path);
  }

  try {
    return await work(write);
  } finally {
    lock.release();
  }
}
