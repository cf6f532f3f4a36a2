// Choosing the way to a caller from what the drop file says, which is often not what the board has done.
import { fstatSync } from 'node:fs';
import { isatty } from 'node:tty';
import type { Caller } from '@stepcade/fantasy-land';
import { failCommand } from '../../failure';
import { type Connection, standardConnection } from './connection';
import { borrowSocket, isStandardHandle } from './socket';

export const IO_METHODS = ['auto', 'socket', 'stdio'] as const;

export type IoMethod = (typeof IO_METHODS)[number];

type Described = NonNullable<Caller['connection']>;

/** Such as `/dev/null`. */
const isInputDead = () => fstatSync(0).isCharacterDevice() && !isatty(0);

/** Mystic writes handle 0 and ENiGMA½ writes -1, and both mean standard input and output. */
const meansStandard = ({ type, handle }: Described) =>
  type === 'telnet' && (handle === null || isStandardHandle(handle));

function obstacleTo(described: Described | undefined, platform: string): string {
  if (described?.type === 'serial') return 'The drop file names a serial line, which the door cannot use';
  if (!described || described.handle === null) return 'The drop file names no socket';
  const subject = `The drop file names socket ${described.handle}`;
  return platform === 'win32'
    ? `${subject}, and on Windows the door cannot take over a socket`
    : `${subject}, but the door has inherited no connected socket of that number`;
}

/** `warn` is told when `auto` falls back on standard input and output, where the caller may or may not be. */
export function connect(
  described: Described | undefined,
  method: IoMethod,
  warn: (message: string) => void,
  platform: string = process.platform,
): Connection {
  const isTelnet = described?.type === 'telnet';
  if (method === 'stdio') return standardConnection(isTelnet);
  const handle = isTelnet && platform !== 'win32' ? described.handle : null;
  const socket = handle === null ? undefined : borrowSocket(handle);
  if (socket) return socket;
  if (method === 'auto' && (!described || meansStandard(described))) return standardConnection(isTelnet);

  const obstacle = obstacleTo(described, platform);
  if (method === 'socket' || isInputDead())
    failCommand(`${obstacle}. Have the board redirect standard input and output, and use --io stdio`);
  warn(`${obstacle}. It is using standard input and output instead. If the caller is there, use --io stdio`);
  return standardConnection(isTelnet);
}
