// Sends each batch to a queue whose workers can play it, and again if the job is lost.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Queue } from 'bullmq';
import type { Batch } from '../contest/batch';
import type { Job } from './job';
import type { Offer } from './keys';
import type { Link } from './redis';

/** A batch that wants playing, and its job while it has one. */
export interface Ticket {
  readonly batch: Batch;
  job?: { readonly id: string; readonly queue: string; misses: number };
}

/** A job may be gone for a moment before its answer is read. */
const MISSES = 3;
/** Each thread has its next job waiting for it. */
const JOBS_A_THREAD = 2;
/** How long the workers get to close the jobs that they have answered. */
const CLOSING = { looks: 20, apartMs: 25 };

export function createDispatcher({ bullmq, connection, settings: shared }: Link, run: string) {
  const queues = new Map<string, Queue<Job>>();
  /** The keys of the jobs that were sent and not taken back. */
  const sent = new Set<string>();
  let count = 0;

  function queueNamed(name: string): Queue<Job> {
    // Nobody reads BullMQ's stream of events, so it is kept as short as can be.
    const settings = { ...shared, streams: { events: { maxLen: 1 } } };
    const queue = queues.get(name) ?? new bullmq.Queue<Job>(name, settings).on('error', () => {});
    queues.set(name, queue);
    return queue;
  }

  function roomIn(offers: readonly Offer[], tickets: readonly Ticket[]): Map<string, number> {
    const room = new Map<string, number>();
    const add = (queue: string, places: number) => room.set(queue, (room.get(queue) ?? 0) + places);
    for (const { queue, threads } of offers) add(queue, JOBS_A_THREAD * threads);
    for (const { job } of tickets) if (job) add(job.queue, -1);
    return room;
  }

  async function withdraw(ticket: Ticket): Promise<void> {
    const { job } = ticket;
    ticket.job = undefined;
    if (!job) return;
    sent.delete(queueNamed(job.queue).toKey(job.id));
    await queueNamed(job.queue).remove(job.id);
  }

  /** A worker closes a job after it has answered, and that writes one more event. */
  async function waitUntilClosed(): Promise<void> {
    for (let look = 0; look < CLOSING.looks && sent.size > 0; look++) {
      if ((await connection.exists([...sent])) === 0) return;
      await sleep(CLOSING.apartMs);
    }
  }

  return {
    /** Gives a job to each ticket that has none, as far as there is room. */
    async send(tickets: readonly Ticket[], offers: readonly Offer[], canPlay: (offer: Offer, batch: Batch) => boolean) {
      const room = roomIn(offers, tickets);
      const adding = tickets.map((ticket) => {
        const offer =
          !ticket.job && offers.find((each) => (room.get(each.queue) ?? 0) > 0 && canPlay(each, ticket.batch));
        if (!offer) return null;
        const { queue } = offer;
        room.set(queue, (room.get(queue) ?? 0) - 1);
        ticket.job = { id: `${run}-${++count}`, queue, misses: 0 };
        sent.add(queueNamed(queue).toKey(ticket.job.id));
        const settings = { jobId: ticket.job.id, removeOnComplete: true, removeOnFail: true };
        return queueNamed(queue).add('batch', { run, batch: ticket.batch }, settings);
      });
      await Promise.all(adding);
    },

    /** Takes back each job that the server has lost, or whose queue has no workers left. */
    async recall(tickets: readonly Ticket[], offers: readonly Offer[]): Promise<void> {
      const checks = tickets.map(async (ticket) => {
        const { job } = ticket;
        if (!job) return;
        const isServed = offers.some(({ queue }) => queue === job.queue);
        const isThere = isServed && (await connection.exists(queueNamed(job.queue).toKey(job.id))) === 1;
        job.misses = isThere ? 0 : job.misses + 1;
        if (job.misses >= MISSES) await withdraw(ticket);
      });
      await Promise.all(checks);
    },

    /** Leaves nothing of this tournament in the queues. */
    async close(tickets: readonly Ticket[], offers: readonly Offer[]): Promise<void> {
      await Promise.allSettled([...tickets.map(withdraw), waitUntilClosed()]);
      const tidying = [...queues].map(([name, queue]) =>
        offers.some((offer) => offer.queue === name)
          ? connection.del(queue.toKey('events'))
          : queue.obliterate({ force: true }),
      );
      await Promise.allSettled(tidying);
    },
  };
}
