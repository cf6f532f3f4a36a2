// What to tell the user while no worker can play a batch.

import type { Batch } from '../contest/batch';
import { failCommand } from '../failure';
import type { HostedGame } from '../games/hosted';
import { note } from '../terminal/output';
import { shortfallOf } from './job';
import type { Offer } from './keys';

/** The workers that are there cannot play it. The right one may still be starting, but not for longer than this. */
const PATIENCE_MS = 10_000;

/** Returns a function that looks at the batches in hand, and fails once one of them is hopeless. */
export function watchWorkers(game: HostedGame): (batches: readonly Batch[], offers: readonly Offer[]) => void {
  /** Pairings that some worker could play once. It has been stopped, and is waited for. */
  const served = new Set<string>();
  const refusedSince = new Map<string, number>();
  let isWaiting = false;

  /** What stands in the way of a batch, or null. */
  function obstacleTo(batch: Batch, offers: readonly Offer[]): string | null {
    const pairing = JSON.stringify(batch.entries);
    const shortfalls = offers.map((offer) => shortfallOf(offer, batch, game));
    if (shortfalls.includes(null)) {
      served.add(pairing);
      return null;
    }
    if (offers.length === 0) return 'Start one with: stepcade worker --queue ADDRESS';
    const since = refusedSince.get(pairing) ?? performance.now();
    refusedSince.set(pairing, since);
    if (!served.has(pairing) && performance.now() - since > PATIENCE_MS) {
      failCommand(`A worker could not play: ${shortfalls[0]}`);
    }
    return `One is there, but ${shortfalls[0]}`;
  }

  return (batches, offers) => {
    const obstacle = batches.map((batch) => obstacleTo(batch, offers)).find((each) => each !== null);
    if (obstacle && !isWaiting) note(`Waiting for a worker. ${obstacle}`);
    isWaiting = obstacle !== undefined;
  };
}
