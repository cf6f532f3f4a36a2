import { openStream, seedKey } from '@stepcade/core';
import { expect, test } from 'vitest';
import { startComparing } from './compare';

const dice = openStream(seedKey('compare'), 'results');

/** The share of runs that end in `better`, of at most 2,000 seeds each. */
function shareBetter(runs, readSeed) {
  let better = 0;
  for (let run = 0; run < runs; run++) {
    const comparing = startComparing('new', 0.2);
    let verdict = 'undecided';
    for (let seed = 0; seed < 2000 && verdict === 'undecided'; seed++) verdict = readSeed(comparing, seed);
    if (verdict === 'better') better++;
  }
  return better / runs;
}

const matchesAt = (percent, drawn) => (comparing, seed) =>
  comparing.matches(
    [0, 1].map(() => {
      const ranks = dice.int(100) < drawn ? [1, 1] : dice.int(100) < percent ? [1, 2] : [2, 1];
      return { entrants: ['new', 'old'], seed, ranks };
    }),
  );

const gamesOf = (own, other) => (comparing, seed) =>
  comparing.games([
    { entrant: 'new', seed, score: own(), outcome: 'finished' },
    { entrant: 'old', seed, score: other(), outcome: 'finished' },
  ]);

const even = () => dice.int(1000);

test.each([
  ['matches', matchesAt(50, 0)],
  ['matches that are mostly drawn', matchesAt(50, 80)],
  ['games', gamesOf(even, even)],
  [
    'games of which it fails one in four',
    gamesOf(
      () => (dice.int(4) === 0 ? 0 : 1000),
      () => 750,
    ),
  ],
  [
    'games of which it fails one in forty',
    gamesOf(
      () => (dice.int(40) === 0 ? 0 : 1000),
      () => 975,
    ),
  ],
  [
    'games of which it fails one in ten',
    gamesOf(
      () => (dice.int(10) === 0 ? 0 : 1000),
      () => 900,
    ),
  ],
])('a bot that is no better passes at most 5 in 100 comparisons of %s', (_case, readSeed) => {
  expect(shareBetter(400, readSeed)).toBeLessThanOrEqual(0.05);
});

test.each([
  ['matches', matchesAt(60, 0)],
  ['games', gamesOf(() => even() + 120, even)],
])('one that is better passes at least 9 in 10 comparisons of %s', (_case, readSeed) => {
  expect(shareBetter(100, readSeed)).toBeGreaterThanOrEqual(0.9);
});
