import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@stepcade/core/internal';
import { failCommand } from '../failure';
import { identityOf } from '../files/modules';
import type { HostedGame } from '../games/hosted';
import type { Batch } from './batch';
import { toJob } from './job';
import { connect, QUEUE_NAME } from './redis';
import type { Helpers } from './threads';

/** How many jobs wait or run at a time, and so how many threads can serve one tournament. */
const WIDTH = 256;
/** Results that nobody came for go after a day. */
const KEPT = { age: 86_400 };
const SIGNALS = ['SIGINT', 'SIGTERM'];
const TIDYING_MS = 2000;
const OUTAGE_MS = 20_000;

/** Hands batches to the workers of a BullMQ queue. `bots` are the sources of the tournament's bots. */
export async function openQueue(address: string, game: HostedGame, bots: readonly string[]): Promise<Helpers> {
  const identities = new Map([game.source, ...bots].map((source) => [source, identityOf(source)]));
  const { bullmq, connection, close, host } = await connect(address);
  const queue = new bullmq.Queue(QUEUE_NAME, { connection }).on('error', () => {});
  const events = new bullmq.QueueEvents(QUEUE_NAME, { connection }).on('error', () => {});
  for (const emitter of [queue, events]) emitter.setMaxListeners(0);
  await events.waitUntilReady();
  if ((await queue.getWorkersCount()) === 0)
    process.stderr.write('Waiting for a worker. Start one with: stepcade worker --queue ADDRESS\n');

  const outstanding = new Set<string>();
  let interrupt = () => {};
  let watchdog: NodeJS.Timeout | undefined;
  const interrupted = new Promise<string>((resolve) => {
    let lastSeen = Date.now();
    watchdog = setInterval(() => {
      if (connection.status === 'ready') lastSeen = Date.now();
      else if (Date.now() - lastSeen > OUTAGE_MS)
        resolve(`The queue at ${host} has been gone for ${OUTAGE_MS / 1000} seconds`);
    }, 1000);
    interrupt = () => resolve('Interrupted');
  });

  for (const signal of SIGNALS) process.once(signal, interrupt);

  async function run(batch: Batch): Promise<unknown[]> {
    const job = await queue.add('batch', toJob(game.engine.id, batch, identities), {
      removeOnComplete: KEPT,
      removeOnFail: KEPT,
    });
    outstanding.add(job.id as string);
    const results = await job
      .waitUntilFinished(events)
      .catch((error) => failCommand(`A worker could not play: ${messageOf(error)}`));
    await job.remove();
    outstanding.delete(job.id as string);
    return results;
  }

  return {
    width: WIDTH,
    perform: (task) => Promise.race([run((task as { play: Batch }).play), interrupted.then(failCommand)]),
    async close() {
      clearInterval(watchdog);
      for (const signal of SIGNALS) process.off(signal, interrupt);
      // Left in the queue, the rest of a tournament that has failed would keep the workers busy for nothing.
      const tidying = Promise.allSettled([events.close(), ...[...outstanding].map((id) => queue.remove(id))]);
      await Promise.race([tidying, sleep(TIDYING_MS, null, { ref: false })]);
      close();
    },
  };
}
