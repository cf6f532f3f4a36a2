// A socket that the board has lent to the door, and goes on using afterwards.
import { fstatSync, readFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Connection } from './connection';

const PATIENCE_MS = 5000;
/** A caller who is this many bytes behind has stopped reading. */
const LONGEST_BACKLOG = 4 * 1024 * 1024;
const LINUX_NONBLOCK = 0o4000;
const LAST_STANDARD_HANDLE = 2;

export const isStandardHandle = (handle: number): boolean => handle <= LAST_STANDARD_HANDLE;

/** Only Linux tells. Elsewhere it is taken to block, as a new socket does. */
function isBlocking(handle: number): boolean {
  try {
    const [, flags = '0'] = /^flags:\s*(\d+)/m.exec(readFileSync(`/proc/self/fdinfo/${handle}`, 'latin1')) ?? [];
    return (Number.parseInt(flags, 8) & LINUX_NONBLOCK) === 0;
  } catch {
    return true;
  }
}

/** Node makes a socket non-blocking for the board as well, and has no public way to undo that. */
function restoreBlocking(socket: Socket): void {
  const { _handle } = socket as Socket & { _handle?: { setBlocking?(isOn: boolean): void } };
  _handle?.setBlocking?.(true);
}

function openSocket(handle: number): Socket | undefined {
  try {
    if (!fstatSync(handle).isSocket()) return undefined;
    return new Socket({ fd: handle, readable: true, writable: true, allowHalfOpen: true });
  } catch {
    return undefined; // it is not open, or not a stream
  }
}

/** Nothing if the handle is not that of a connected socket. */
export function borrowSocket(handle: number): Connection | undefined {
  const wasBlocking = isBlocking(handle);
  const socket = openSocket(handle);
  if (!socket) return undefined;
  // Never `end`, which would hang up on the caller instead of returning them to the board.
  const giveBack = () => {
    if (wasBlocking) restoreBlocking(socket);
    socket.destroy();
  };
  // A local socket has no port. On a standard handle, that is only how many programs make a pipe.
  const isUsable = 'port' in socket.address() ? socket.remotePort !== undefined : !isStandardHandle(handle);
  if (!isUsable) {
    giveBack();
    return undefined;
  }

  let written = Promise.resolve();
  return {
    input: socket,
    isTelnet: true,
    isInteractive: true,
    write(bytes) {
      if (socket.writableLength > LONGEST_BACKLOG) giveBack();
      if (socket.writable) written = new Promise((resolve) => socket.write(bytes, () => resolve()));
    },
    async close() {
      await Promise.race([written, sleep(PATIENCE_MS, undefined, { ref: false })]);
      giveBack();
    },
  };
}
