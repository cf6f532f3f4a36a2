import { setMaxListeners } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { commandOf } from '../bots/entries';
import { isNamedBot, modulesOf } from '../bots/modules';
import { openPrograms, USUAL_MOVE_MS } from '../bots/programs';
import type { HostedGame } from '../games/hosted';
import { openThreads, type Threads } from '../threads/pool';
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
  readonly width: number;
  readonly showsLog: boolean;
}

/**
 * This machine. Programs run as child processes, while this thread referees. So do modules, unless they can take the
 * quicker way, on threads that no other entrant's module is loaded in. Any trouble there sends them to a process too,
 * where they can be stopped, and forfeit by name.
 */
export function openLocalVenue(game: HostedGame, terms: Terms, { width, showsLog }: Means) {
  const programs = openPrograms(game, terms, showsLog);
  /** By the name of the entrant whose module they load. Built-in bots have none. */
  const pools = new Map<string | undefined, Threads>();
  const unruly = new Set<string | undefined>();
  const closing = new AbortController();
  setMaxListeners(width, closing.signal);

  async function playOnThread(batch: Batch): Promise<Played[] | null> {
    const own = batch.entries.filter(({ source }) => !isNamedBot(game, source));
    const [name, ...others] = new Set(own.map((entry) => entry.name));
    const isTimed = typeof terms.moveMs === 'number';
    if (isTimed || others.length > 0 || unruly.has(name) || own.some(({ source }) => commandOf(source))) return null;

    const threads = pools.get(name) ?? openThreads(width);
    pools.set(name, threads);
    const watch = watchPulse(name === undefined || terms.moveMs === null ? Infinity : USUAL_MOVE_MS, closing.signal);
    const played = await threads.perform({ play: batch, pulse: watch.pulse }, watch.signal).finally(watch.stop);
    if (Array.isArray(played)) return played as Played[];
    unruly.add(name);
    return null;
  }

  return {
    width,
    check: programs.check,
    async play(batch: Batch): Promise<Played[]> {
      const quick = await playOnThread(batch);
      closing.signal.throwIfAborted();
      const played = quick ?? (await playBatch(game, batch, programs));
      // A bot that was stopped in mid-game has not forfeited it.
      closing.signal.throwIfAborted();
      return played;
    },
    async close(): Promise<void> {
      closing.abort();
      await Promise.all([programs.close(), ...Array.from(pools.values(), (threads) => threads.close())]);
    },
  };
}

const LOOKS_A_LIMIT = 20;

/** A counter for a thread to raise, and a signal for when it has stood still for that long, or `closing` is given. */
function watchPulse(limitMs: number, closing: AbortSignal) {
  const pulse = new Int32Array(new SharedArrayBuffer(4));
  const controller = new AbortController();
  const abort = () => controller.abort();
  let last = 0;
  let stillLooks = 0;

  function look(): void {
    const count = Atomics.load(pulse, 0);
    stillLooks = count === last ? stillLooks + 1 : 0;
    last = count;
    if (stillLooks >= LOOKS_A_LIMIT) abort();
  }

  const timer = limitMs === Infinity ? undefined : setInterval(look, limitMs / LOOKS_A_LIMIT);
  closing.addEventListener('abort', abort);
  return {
    pulse,
    signal: controller.signal,
    stop(): void {
      clearInterval(timer);
      closing.removeEventListener('abort', abort);
    },
  };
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
