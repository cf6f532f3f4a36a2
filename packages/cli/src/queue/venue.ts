// A tournament's side of the queue.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { StepcadeError } from '@stepcade/core';
import { messageOf } from '@stepcade/core/internal';
import type { Played } from '../contest/batch';
import type { Venue } from '../contest/venue';
import type { HostedGame } from '../games/hosted';
import { createDispatcher, type Ticket } from './dispatcher';
import { type Answer, shortfallOf, withSources } from './job';
import { HEARTBEAT_MS, keys, LEASE_MS, type Offer, readOffers } from './keys';
import { connect, watchOutages } from './redis';
import { watchWorkers } from './waiting-for-workers';

/** How many batches wait or run at a time, and so how many threads can serve one tournament. */
const WIDTH = 256;
const TIDYING_MS = 2000;

interface Promised extends Ticket {
  resolve(played: Played[]): void;
  reject(error: unknown): void;
}

/** Hands batches to workers. `identities` are those of the game and the bots, by their sources. */
export async function openQueue(
  address: string,
  game: HostedGame,
  identities: ReadonlyMap<string, string>,
): Promise<Venue> {
  const link = await connect(address);
  const { connection, host } = link;
  const run = randomUUID();
  const dispatcher = createDispatcher(link, run);
  const checkWorkers = watchWorkers(game);
  const listener = connection.duplicate().on('error', () => {});
  const tickets = new Set<Promised>();
  let offers: Offer[] = [];
  let failure: StepcadeError | undefined;
  let isClosed = false;

  function fail(error: unknown): void {
    const isOurs = error instanceof StepcadeError;
    failure ??= isOurs ? error : new StepcadeError('invalid-argument', `The queue at ${host}: ${messageOf(error)}`);
    for (const ticket of tickets) ticket.reject(failure);
  }

  function send(): void {
    if (isClosed) return;
    dispatcher.send([...tickets], offers, (offer, batch) => shortfallOf(offer, batch, game) === null).catch(fail);
  }

  async function patrol(): Promise<void> {
    await connection.set(keys.lease(run), '', 'PX', LEASE_MS);
    offers = await readOffers(connection);
    await dispatcher.recall([...tickets], offers);
    const batches = [...tickets].map(({ batch }) => batch);
    if (!isClosed) checkWorkers(batches, offers);
    send();
    await sleep(HEARTBEAT_MS, null, { ref: false });
  }

  async function takeAnswer(): Promise<void> {
    const [, text] = (await listener.blpop(keys.answers(run), 1)) ?? [];
    if (text === undefined) return;
    const answer: Answer = JSON.parse(text);
    const ticket = [...tickets].find(({ job }) => job?.id === answer.id);
    if (!ticket) return; // it was sent again, and this is the first sending's answer
    tickets.delete(ticket);
    if ('played' in answer) ticket.resolve(answer.played);
    else ticket.reject(new StepcadeError('invalid-argument', `A worker could not play: ${answer.failure}`));
    send();
  }

  async function keepDoing(round: () => Promise<void>): Promise<void> {
    while (!isClosed) await round();
  }

  const stopWatching = watchOutages(link, fail);
  for (const round of [patrol, takeAnswer]) keepDoing(round).catch(fail);

  return {
    width: WIDTH,
    play: (batch) =>
      new Promise((resolve, reject) => {
        if (failure) return reject(failure);
        tickets.add({ batch: withSources(batch, (source) => identities.get(source) ?? source), resolve, reject });
        send();
      }),
    async close() {
      isClosed = true;
      stopWatching();
      listener.disconnect();
      // With the lease gone, the workers give up whatever they are playing of this tournament.
      const tidying = Promise.allSettled([
        connection.del(keys.lease(run), keys.answers(run)),
        dispatcher.close([...tickets], offers),
      ]);
      await Promise.race([tidying, sleep(TIDYING_MS, null, { ref: false })]);
      link.close();
    },
  };
}
