import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@stepcade/core/internal';
import type { Redis } from 'ioredis';
import { failCommand, hasCode } from '../failure';
import { note } from '../terminal/output';
import { keys } from './keys';

const PATIENCE_MS = 4000;
const OUTAGE_SECONDS = 20;

/** They are peers of any version, so that a project which has an older one for its own use can still install. */
const OLDEST_MAJOR = 5;

async function loadLibraries() {
  const advice = 'Run: npm install bullmq@latest ioredis@latest';
  for (const name of ['bullmq', 'ioredis']) {
    const version = versionOf(name) ?? failCommand(`--queue needs BullMQ, but ${name} is not installed. ${advice}`);
    if (Number.parseInt(version, 10) >= OLDEST_MAJOR) continue;
    failCommand(`--queue needs ${name} ${OLDEST_MAJOR} or later, and this project has ${version}. ${advice}`);
  }
  const [bullmq, ioredis] = await Promise.all([import('bullmq'), import('ioredis')]);
  return { bullmq, Redis: ioredis.default };
}

function versionOf(name: string): string | undefined {
  try {
    return createRequire(import.meta.url)(`${name}/package.json`).version;
  } catch (error) {
    if (!hasCode(error, 'MODULE_NOT_FOUND')) throw error;
    return undefined;
  }
}

/** A cluster refuses a command on keys that lie apart, as a queue's do. */
async function clusterFault(connection: Redis): Promise<string | null> {
  const refusal = await connection.exists(keys.workers, keys.lease('')).then(() => '', messageOf);
  return /^(CROSSSLOT|MOVED|CLUSTERDOWN)/.test(refusal) ? 'it is a cluster, and the queue needs a single server' : null;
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
  // BullMQ would ask for the server's version with INFO, which a strict one denies.
  const settings = { connection, skipVersionCheck: true };
  const cause = await Promise.race([
    new Promise<string | null>((resolve) =>
      connection
        .once('ready', () => clusterFault(connection).then(resolve))
        .on('error', (error) => resolve(messageOf(error) || 'no connection')),
    ),
    sleep(PATIENCE_MS, `no answer in ${PATIENCE_MS / 1000} seconds`, { ref: false }),
  ]);
  if (cause === null) return { bullmq, connection, settings, close, host: url.host };
  close();
  return failCommand(`Cannot reach the queue at ${url.host}: ${cause}`);
}

/** Says when the server has gone or frozen, and calls `giveUp` if it stays so. Returns a function that stops watching. */
export function watchOutages({ connection, host }: Link, giveUp: (error: Error) => void): () => void {
  let silentSeconds = 0;
  let isReported = false;
  function report(): void {
    if (!isReported) note(`The queue at ${host} has gone. Waiting for it to come back`);
    isReported = true;
  }
  function onAnswer(): void {
    silentSeconds = 0;
    isReported = false;
  }
  const timer = setInterval(() => {
    silentSeconds++;
    if (silentSeconds === 1) connection.ping().then(onAnswer, onAnswer);
    if (silentSeconds > PATIENCE_MS / 1000) report();
    if (silentSeconds > OUTAGE_SECONDS) giveUp(new Error(`it has been gone for ${OUTAGE_SECONDS} seconds`));
  }, 1000);
  connection.on('close', report);
  return () => {
    connection.off('close', report);
    clearInterval(timer);
  };
}
