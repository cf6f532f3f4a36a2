// A lock with no native code, for such machines as a 32-bit Raspberry Pi. Only one process can listen on a name, and
// these names are no files: the system frees them when their process ends.
import { once } from 'node:events';
import { fstatSync } from 'node:fs';
import { createServer } from 'node:net';
import { failCommand, hasCode } from '../failure';

/** Some releases of Node pad a shorter name and others do not, so only a full one is the same in all. */
const LINUX_NAME_LENGTH = 108;

function nameFor(file: number): string {
  const { dev, ino } = fstatSync(file, { bigint: true });
  const name = `stepcade-lock-${dev}-${ino}-`;
  if (process.platform === 'linux') return `\0${name}`.padEnd(LINUX_NAME_LENGTH, '-');
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  return failCommand(`there are no file locks for ${process.platform} on ${process.arch}`);
}

/** Takes the name that stands for an open file if it is free, and returns the function that lets it go. */
export async function tryLockingName(file: number): Promise<(() => void) | null> {
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen(nameFor(file)), 'listening');
    return () => server.close();
  } catch (error) {
    if (hasCode(error, 'EADDRINUSE')) return null;
    throw error;
  }
}
