// Locks with no native code, for such machines as a 32-bit Raspberry Pi. The system frees these too when their process ends.
import { once } from 'node:events';
import { closeSync, constants, fstatSync, openSync } from 'node:fs';
import { createServer } from 'node:net';
import { failCommand, hasCode } from '../failure';

export type Release = () => void;

/** Some releases of Node pad a shorter name and others do not, so only a full one is the same in all. */
const SOCKET_NAME_LENGTH = 108;

/** libuv's `UV_FS_O_EXLOCK` on Windows, which Node passes on but does not name. */
const SHARE_WITH_NOBODY = 0x10000000;

/** Only one process can listen on a name, and one that starts with NUL is no file that could be left behind. */
async function listenAlone(file: number): Promise<Release> {
  const [major, minor] = process.versions.node.split('.').map(Number);
  // Earlier ones take all such names for the same.
  if (major === 20 && minor < 8) failCommand(`locks on ${process.arch} need Node 20.8 or later`);
  const { dev, ino } = fstatSync(file, { bigint: true });
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(`\0stepcade-lock-${dev}-${ino}`.padEnd(SOCKET_NAME_LENGTH, '-')), 'listening');
  return () => server.close();
}

function openAlone(path: string): Release {
  const held = openSync(`${path}.held`, constants.O_RDWR | constants.O_CREAT | SHARE_WITH_NOBODY);
  return () => closeSync(held);
}

/** Takes the lock that stands for an open file if it is free, and returns the function that lets it go. */
export async function tryPortableLock(path: string, file: number): Promise<Release | null> {
  try {
    if (process.platform === 'linux') return await listenAlone(file);
    if (process.platform === 'win32') return openAlone(path);
  } catch (error) {
    if (hasCode(error, 'EADDRINUSE', 'EBUSY')) return null;
    throw error;
  }
  return failCommand(`there are no file locks for ${process.platform} on ${process.arch}`);
}
