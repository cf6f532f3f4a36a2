import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@stepcade/core/internal';
import { failCommand } from '../../failure';
import { note } from '../../terminal/output';

const PATIENCE_MS = 4000;
const OUTAGE_MS = 20_000;

async function loadLibraries() {
  try {
    const [bullmq, { Redis }] = await Promise.all([import('bullmq'), import('ioredis')]);
    return { bullmq, Redis };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw error;
    return failCommand('--queue needs BullMQ, which is not installed. Run: npm install bullmq ioredis');
  }
}

export type Link = Awaited<ReturnType<typeof connect>>;

/** Connects to Valkey or Redis, or says within seconds why it cannot. Once connected, it reconnects by itself. */
export async function connect(address: string) {
  const url = URL.canParse(address) ? new URL(address) : null;
  // Messages give only the host, since an address may hold a password.
  if (!url?.host || !/^rediss?:$/.test(url.protocol))
    failCommand('--queue takes an address of the form redis://HOST:PORT');
  const { bullmq, Redis } = await loadLibraries();
  // BullMQ makes copies of the connection, and they share this setting, so all of them stop trying together.
  let isClosed = false;
  const connection = new Redis(address, { maxRetriesPerRequest: null, retryStrategy: () => (isClosed ? null : 500) });
  const close = () => {
    isClosed = true;
    connection.disconnect();
  };
  const cause = await Promise.race([
    new Promise<string | null>((resolve) =>
      connection
        .once('ready', () => resolve(null))
        .on('error', (error) => resolve(messageOf(error) || 'no connection')),
    ),
    sleep(PATIENCE_MS, `no answer in ${PATIENCE_MS / 1000} seconds`, { ref: false }),
  ]);
  if (cause === null) return { bullmq, connection, close, host: url.host };
  close();
  return failCommand(`Cannot reach the queue at ${url.host}: ${cause}`);
}

/** Says when the server has gone, and calls `giveUp` if it stays away. Returns a function that stops watching. */
export function watchOutages({ connection, host }: Link, giveUp: (error: Error) => void): () => void {
  let timer: NodeJS.Timeout | undefined;
  function onClose(): void {
    if (timer) return;
    note(`The queue at ${host} has gone. Waiting for it to come back`);
    timer = setTimeout(giveUp, OUTAGE_MS, new Error(`it has been gone for ${OUTAGE_MS / 1000} seconds`));
  }
  function onReady(): void {
    clearTimeout(timer);
    timer = undefined;
  }
  connection.on('close', onClose).on('ready', onReady);
  return () => {
    connection.off('close', onClose);
    onReady();
  };
}
