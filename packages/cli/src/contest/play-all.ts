import type { Seed } from '@stepcade/core';
import { cutUp } from '../threads/pool';
import type { Batch, Played } from './batch';
import type { Venue } from './venue';

/** Takes the result of one of a batch's seeds. */
export type Take = (played: Played, batch: Batch, seed: Seed) => void;

/** Keeps a venue busy with batches, in their order, until all are played or the signal says to stop. */
export function playAll(batches: readonly Batch[], venue: Venue, take: Take, signal: AbortSignal): Promise<void> {
  const waiting = [...batches].reverse();
  let running = 0;
  let hasFailed = false;

  async function play(batch: Batch): Promise<void> {
    const played = await venue.play(batch);
    if (hasFailed || signal.aborted) return;
    for (const [at, game] of played.entries()) take(game, batch, batch.seeds[at]);
    // What a batch had no time for goes next, in pieces of the size that it did have time for.
    const rest = cutUp(batch.seeds.slice(played.length), Math.max(1, played.length));
    waiting.push(...rest.map((seeds) => ({ ...batch, seeds })).reverse());
  }

  return new Promise((resolve, reject) => {
    function fail(error: unknown): void {
      hasFailed = true;
      reject(error);
    }
    function handOut(): void {
      while (!hasFailed && !signal.aborted && running < venue.width && waiting.length > 0) {
        running++;
        play(waiting.pop() as Batch).then(goOn, fail);
      }
      if (running === 0) resolve();
    }
    function goOn(): void {
      running--;
      handOut();
    }
    signal.addEventListener('abort', () => resolve());
    handOut();
  });
}
