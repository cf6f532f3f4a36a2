import { setMaxListeners } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import type { HostedGame } from '../../games/hosted';
import { commandOf } from '../bots/entries';
import { modulesOf } from '../bots/modules';
import { openPrograms } from '../bots/programs';
import { openThreads, type Threads } from '../threads';
import { type Batch, type Played, playBatch, type Terms } from './batch';

/** Somewhere for the batches of one tournament to be played. */
export interface Venue {
  /** How many batches to hand over at a time. */
  readonly width: number;
  /** Gives the results of the batch's first seeds. */
  play(batch: Batch): Promise<Played[]>;
  /** Gives up whatever is being played. */
  close(): Promise<void>;
}

/** What this machine has to play with. */
export interface Means {
  readonly threads: Threads;
  readonly width: number;
  readonly showsLog: boolean;
}

/**
 * This machine. Modules and built-in bots run on its threads, where they are quickest. A bot that may have to be
 * stopped, and whoever it meets, runs as a child process instead, while this thread referees.
 */
export function openLocalVenue(game: HostedGame, terms: Terms, { threads, width, showsLog }: Means): Venue {
  const programs = openPrograms(game, terms, showsLog);
  const closing = new AbortController();
  setMaxListeners(width, closing.signal);
  const isTimed = typeof terms.moveMs === 'number';
  /** The pairings that have ended a thread. */
  const unruly = new Set<string>();
  return {
    width,
    async play(batch) {
      const pairing = JSON.stringify(batch.entries);
      if (!isTimed && !unruly.has(pairing) && !batch.entries.some(({ source }) => commandOf(source))) {
        const played = await threads.perform({ play: batch }, closing.signal);
        if (Array.isArray(played)) return played as Played[];
        // The thread has ended, as when a bot calls `process.exit`. In a process of its own, that bot forfeits by name.
        unruly.add(pairing);
      }
      closing.signal.throwIfAborted();
      const played = await playBatch(game, batch, programs);
      // A bot that was stopped in mid-game has not forfeited it.
      closing.signal.throwIfAborted();
      return played;
    },
    close() {
      closing.abort();
      return programs.close();
    },
  };
}

/** The same, with threads that close with it. */
export function openOwnVenue(game: HostedGame, terms: Terms, jobs: number, showsLog = false): Venue {
  const threads = openThreads(jobs);
  const venue = openLocalVenue(game, terms, { threads, width: jobs, showsLog });
  return { ...venue, close: async () => void (await Promise.all([venue.close(), threads.close()])) };
}

/** This thread, for bots that cannot misbehave. A signal gets through only between batches. */
export function openThisThread(game: HostedGame): Venue {
  const roster = modulesOf(game);
  return {
    width: 1,
    play: (batch) => setImmediate().then(() => playBatch(game, batch, roster)),
    close: async () => {},
  };
}
