import { rankEntrants } from '@stepcade/arena';
import { expect, test } from 'vitest';

const results = (entrant, scores) => scores.map((score, seed) => ({ entrant, seed, score, outcome: 'finished' }));

test('a steady lead is clear, though the two intervals overlap', () => {
  const [first, second] = rankEntrants([...results('old', [10, 500, 90, 900]), ...results('new', [14, 506, 94, 906])]);
  expect(first.interval[0]).toBeLessThan(second.interval[1]);
  expect(first.lead).toMatchObject({ over: 'old', mean: 5 });
  // The differences are 4, 6, 4 and 6, and Student's t for three degrees of freedom is 3.182.
  expect(first.lead.interval[0]).toBeCloseTo(5 - 3.182 / Math.sqrt(3));
  expect(second).not.toHaveProperty('lead');
});

test('games are paired by seed, whatever their order, and only those that both played count', () => {
  const [first] = rankEntrants([...results('a', [10, 20, 999]), ...results('b', [9, 19]).reverse()]);
  expect(first.lead).toEqual({ over: 'b', mean: 1, interval: [1, 1] });
});

test('entrants who share no game have no lead', () => {
  const [first] = rankEntrants([...results('a', [10]), { entrant: 'b', seed: 7, score: 1 }]);
  expect(first).not.toHaveProperty('lead');
});
