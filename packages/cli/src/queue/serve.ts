// A worker's side of the queue.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { hashState } from '@stepcade/core';
import { messageOf } from '@stepcade/core/internal';
import type { Means } from '../contest/venue';
import { failCommand } from '../failure';
import { counted, note } from '../terminal/output';
import { VERSION } from '../version';
import type { Answer, Job, Repertoire } from './job';
import { ANSWER_MS, HEARTBEAT_MS, keys, makeOffer, SILENCE_MS, withdrawOffer } from './keys';
import type { Link } from './redis';
import { openRuns } from './runs';

const LEAVING_MS = 1000;

/** Plays the jobs that it can, until the signal says to stop. */
export async function serve(link: Link, repertoire: Repertoire, means: Means, signal: AbortSignal): Promise<void> {
  const { bullmq, connection, host } = link;
  const worker = randomUUID();
  const identities = [...repertoire.games.keys(), ...repertoire.bots.keys()].sort();
  const queue = `stepcade-${hashState([VERSION, identities]).slice(0, 16)}`;
  const offer = { queue, version: VERSION, identities, threads: means.width };
  const runs = openRuns(repertoire, means);
  const isWanted = async (run: string) => (await connection.exists(keys.lease(run))) === 1;
  const complain = withoutRepeats((error) => note(`The queue at ${host}: ${messageOf(error)}`));

  async function deliver(run: string, answer: Answer): Promise<void> {
    const key = keys.answers(run);
    await Promise.all([connection.rpush(key, JSON.stringify(answer)), connection.pexpire(key, ANSWER_MS)]);
  }

  /** An answer is no job's return value, since BullMQ would keep a copy of that in its stream of events. */
  async function work({ id = '', data }: { id?: string; data: Job }): Promise<void> {
    if (!(await isWanted(data.run)) || signal.aborted) return;
    const outcome = await runs.play(data);
    if (!outcome) return;
    await deliver(data.run, { id, ...outcome }).catch((error) =>
      deliver(data.run, { id, failure: `the queue would not take its results: ${messageOf(error)}` }),
    );
  }

  async function beat(): Promise<void> {
    for (const run of runs.ids()) if (!(await isWanted(run))) runs.giveUp(run).catch(complain);
    await makeOffer(connection, worker, offer);
  }

  const settings = {
    ...link.settings,
    concurrency: means.width,
    lockDuration: SILENCE_MS,
    stalledInterval: SILENCE_MS / 4,
    maxStalledCount: 20,
  };
  // A worker that is denied a command would try it again without a pause.
  const denial = new Promise((resolve) => {
    new bullmq.Worker<Job>(queue, work, settings).on('error', (error) =>
      /NOPERM/.test(error.message) ? resolve(error) : complain(error),
    );
  });
  await beat().catch((error) => failCommand(`The queue at ${host}: ${messageOf(error)}`));
  note(`Serving the queue at ${host} with ${counted(means.width, 'thread')}`);
  keepBeating(() => beat().catch(complain), signal);

  const denied = signal.aborted ? null : await Promise.race([denial, once(signal, 'abort').then(() => null)]);
  const leaving = Promise.race([withdrawOffer(connection, worker), sleep(LEAVING_MS)]);
  await Promise.allSettled([leaving, ...runs.ids().map(runs.giveUp)]);
  if (denied) failCommand(`The queue at ${host}: ${messageOf(denied)}`);
}

async function keepBeating(beat: () => Promise<void>, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    await beat();
    await sleep(HEARTBEAT_MS);
  }
}

/** A server that is down gives the same error twice a second. */
function withoutRepeats(report: (error: unknown) => void): (error: unknown) => void {
  let last = '';
  return (error) => {
    if (messageOf(error) !== last) report(error);
    last = messageOf(error);
  };
}
