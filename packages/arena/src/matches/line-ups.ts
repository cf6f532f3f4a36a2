// Who sits where, on which seeds.
import { openStream, type Seed, seedKey } from '@stepcade/core';

/** Entrants in the order of their seats, and the seeds that they play so. */
export interface LineUp<Entrant> {
  readonly entrants: readonly Entrant[];
  readonly seeds: readonly Seed[];
}

/** How many ways of dealing the entrants to tables are tried for each seed. */
const TRIES = 32;

/**
 * With two seats, every pair in both orders. With more, the entrants are dealt to tables anew for each seed, and each
 * table plays it in every rotation. So all sit in every seat equally often, and the games grow only with their number.
 */
export function lineUpsOf<Entrant>(
  entrants: readonly Entrant[],
  seats: number,
  seeds: readonly Seed[],
): LineUp<Entrant>[] {
  if (seats === 2) {
    return entrants.flatMap((first) =>
      entrants.filter((second) => second !== first).map((second) => ({ entrants: [first, second], seeds })),
    );
  }
  const deal = dealerFor(entrants.length, seats);
  const seedsByOrder = new Map<string, Seed[]>();
  for (const seed of seeds) {
    // A table at which one entrant holds several seats may be its own rotation.
    const orders = new Set(deal().flatMap(rotationsOf).map(String));
    for (const order of orders) {
      const played = seedsByOrder.get(order) ?? [];
      played.push(seed);
      seedsByOrder.set(order, played);
    }
  }
  return Array.from(seedsByOrder, ([order, played]) => ({
    entrants: order.split(',').map((index) => entrants[Number(index)]),
    seeds: played,
  }));
}

const rotationsOf = (table: readonly number[]) => table.map((_, at) => [...table.slice(at), ...table.slice(0, at)]);

/** Fills tables from a ring of entrants, going round until the last table ends where the ring does. */
function tablesFrom(ring: readonly number[], seats: number): number[][] {
  const tables: number[][] = [];
  do {
    const first = tables.length * seats;
    tables.push(Array.from({ length: seats }, (_, at) => ring[(first + at) % ring.length]));
  } while ((tables.length * seats) % ring.length !== 0);
  return tables;
}

/** Each call gives the tables for one more seed: of several deals, the one whose entrants have met least so far. */
function dealerFor(count: number, seats: number): () => number[][] {
  const random = openStream(seedKey('line-ups'), 'line-ups');
  const everyone = Array.from({ length: count }, (_, at) => at);
  const meetings = new Int32Array(count * count);
  const pairsAt = (tables: readonly number[][]) =>
    tables.flatMap((table) => table.flatMap((one) => table.map((other) => count * one + other)));

  return () => {
    const deals = Array.from({ length: TRIES }, () => tablesFrom(random.shuffle(everyone), seats));
    const repeats = deals.map((tables) => pairsAt(tables).reduce((sum, pair) => sum + meetings[pair], 0));
    const best = deals[repeats.indexOf(Math.min(...repeats))];
    for (const pair of pairsAt(best)) meetings[pair]++;
    return best;
  };
}
