// Sends each batch to a queue whose workers can play it, and again if the job is lost.
import type { Queue } from 'bullmq';
import type { Batch } from '../play/batch';
import type { Job } from './job';
import type { Offer } from './offers';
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

export function createDispatcher({ bullmq, connection, settings: shared }: Link, run: string) {
  const queues = new Map<string, Queue<Job>>();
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
    if (job) await queueNamed(job.queue).remove(job.id);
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
      await Promise.allSettled(tickets.map(withdraw));
      const tidying = [...queues].map(([name, queue]) =>
        offers.some((offer) => offer.queue === name)
          ? connection.del(queue.toKey('events'))
          : queue.obliterate({ force: true }),
      );
      await Promise.allSettled(tidying);
    },
  };
}
