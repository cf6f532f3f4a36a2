import { rankEntrants } from '@stepcade/arena';
import { openStream, seedKey } from '@stepcade/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const results = (entrant, scores) => scores.map((score, seed) => ({ entrant, seed, score, outcome: 'finished' }));

test('a lead is measured game by game, though the two intervals overlap', () => {
  const [first, second] = rankEntrants([...results('old', [10, 500, 90, 900]), ...results('new', [14, 506, 94, 906])]);
  expect(first.interval[0]).toBeLessThan(second.interval[1]);
  expect(first.lead).toMatchObject({ over: 'old', mean: 5 });
  // The differences are 4, 6, 4 and 6, and Student's t for three degrees of freedom is 3.182.
  expect(first.lead.interval[0]).toBeCloseTo(5 - 3.182 / Math.sqrt(3));
  expect(second).not.toHaveProperty('lead');
});

test('games are paired by seed, whatever their order, and only those that both played count', () => {
  const [first] = rankEntrants([...results('a', [10, 20, 999]), ...results('b', [9, 19]).reverse()]);
  expect(first.lead).toEqual({ over: 'b', mean: 1, interval: [1, 1], clear: false });
});

test('entrants who share no game have no lead', () => {
  const [first] = rankEntrants([...results('a', [10]), { entrant: 'b', seed: 7, score: 1 }]);
  expect(first).not.toHaveProperty('lead');
});

test('between equal means, one of which hides a rare zero, at most 5% of leads are clear', () => {
  const dice = openStream(seedKey('leads'), 'scores');
  const scores = (draw) => Array.from({ length: 16 }, () => draw() + dice.int(21) - 10);
  const runs = Array.from({ length: 1000 }, () =>
    rankEntrants([
      ...results(
        'steady',
        scores(() => 900),
      ),
      ...results(
        'risky',
        scores(() => (dice.int(10) === 0 ? 10 : 999)),
      ),
    ]),
  );
  expect(runs.filter(([{ lead }]) => lead.interval[0] > 0).length).toBeGreaterThan(100);
  expect(runs.filter(([{ lead }]) => lead.clear).length).toBeLessThanOrEqual(50);
});

const game = fc.record({ score: fc.integer({ min: -50, max: 50 }), outcome: fc.constantFrom('finished', 'forfeit') });
const tournaments = fc
  .array(fc.array(game, { minLength: 3, maxLength: 3 }), { minLength: 1, maxLength: 5 })
  .map((rows) => rows.flatMap((games, at) => games.map((played, seed) => ({ entrant: `e${at}`, seed, ...played }))));

const ranksOf = (games) => Object.fromEntries(rankEntrants(games).map(({ name, rank }) => [name, rank]));

test('ranks do not depend on the order of the results', () => {
  const shuffled = tournaments.chain((games) =>
    fc.tuple(fc.constant(games), fc.shuffledSubarray(games, { minLength: games.length })),
  );
  fc.assert(
    fc.property(shuffled, ([games, others]) => {
      expect(ranksOf(others)).toEqual(ranksOf(games));
    }),
    { seed: 1 },
  );
});

test('whoever forfeits every game ranks below anyone who played one out, whatever the scores', () => {
  const property = fc.property(tournaments, fc.integer({ min: -50, max: 50 }), (games, score) => {
    const quitter = [0, 1, 2].map((seed) => ({ entrant: 'quitter', seed, score, outcome: 'forfeit' }));
    const honest = games.map((played) => (played.entrant === 'e0' ? { ...played, outcome: 'finished' } : played));
    const ranks = ranksOf([...quitter, ...honest]);
    expect(ranks.quitter).toBeGreaterThan(ranks.e0);
  });
  fc.assert(property, { seed: 1 });
});
