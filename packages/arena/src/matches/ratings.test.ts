import { rateEntrants } from '@stepcade/arena';
import { openStream, seedKey } from '@stepcade/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exp } from '../statistics';

const match = (entrants, seed, winner) => ({ entrants, seed, winner, outcome: 'finished' });

/** `wins` and `losses` are the first entrant's, each on a seed of its own. */
const series = ([one, other], wins, losses) =>
  Array.from({ length: wins + losses }, (_, seed) => match([one, other], seed, seed < wins ? one : other));

const elo = (odds) => 400 * Math.log10(odds);

test('exp agrees with the built-in one', () => {
  for (const value of [-30, -1, 0, 0.3, 2, 30]) expect(exp(value) / Math.exp(value)).toBeCloseTo(1, 10);
});

test('two entrants are as far apart as their odds, with a draw added for each', () => {
  const [first, second] = rateEntrants(series(['a', 'b'], 30, 10));
  expect(first.rating - second.rating).toBeCloseTo(elo(31 / 11), 0);
  expect(first.rating + second.rating).toBeCloseTo(3000, 5);
});

test('an entrant who won everything has a finite rating, with no upper end', () => {
  const [first, second] = rateEntrants(series(['a', 'b'], 8, 0));
  expect(first).toMatchObject({ interval: [expect.any(Number), null], lead: { over: 'b' } });
  expect(second.interval).toEqual([null, expect.any(Number)]);
});

test('the same seeds in the other order of seats hardly narrow the interval', () => {
  const once = series(['a', 'b'], 30, 10);
  const twice = [...once, ...once.map((result) => ({ ...result, entrants: ['b', 'a'] }))];
  const widthOf = (results) => rateEntrants(results)[0].interval.reduce((low, high) => high - low);
  expect(widthOf(twice) / widthOf(once)).toBeGreaterThan(0.95);
});

test('of 60 versions that each beat the last 15 to 5, neighbours are about 180 apart', () => {
  const results = Array.from({ length: 59 }, (_, at) => series([`v${at + 1}`, `v${at}`], 15, 5)).flat();
  const gaps = rateEntrants(results).flatMap(({ lead }) => lead?.gap ?? []);
  expect(gaps).toHaveLength(59);
  for (const gap of gaps) expect(Math.abs(gap - 180)).toBeLessThan(10);
});

test('ratings do not depend on the order of the results, and one more win never lowers one', () => {
  const pair = fc.shuffledSubarray(['a', 'b', 'c', 'd'], { minLength: 2, maxLength: 2 });
  const matches = fc.array(fc.tuple(pair, fc.nat(3)), { minLength: 1, maxLength: 20 });
  const ratingsOf = (results) => Object.fromEntries(rateEntrants(results).map(({ name, rating }) => [name, rating]));
  const property = fc.property(matches, (drawn) => {
    const results = drawn.map(([entrants, seed]) => match(entrants, seed, entrants[0]));
    const before = ratingsOf(results);
    for (const [name, rating] of Object.entries(ratingsOf(results.toReversed())))
      expect(rating).toBeCloseTo(before[name], 0);
    const [winner, loser] = results[0].entrants;
    const after = ratingsOf([...results, results[0]]);
    expect(after[winner] - after[loser]).toBeGreaterThan(before[winner] - before[loser]);
  });
  fc.assert(property, { seed: 1 });
});

test('a win over a strong entrant is worth more than one over a weak one', () => {
  const results = [
    ...series(['strong', 'weak'], 19, 1),
    ...series(['x', 'strong'], 5, 5),
    ...series(['y', 'weak'], 5, 5),
  ];
  const ratingOf = (name) => rateEntrants(results).find((line) => line.name === name).rating;
  expect(ratingOf('x')).toBeGreaterThan(ratingOf('y') + 200);
});

test.each([
  ['four close entrants', [1700, 1550, 1450, 1300], 15, false],
  ['two tiers of six, 1,000 apart', [...Array(6).fill(2000), ...Array(6).fill(1000)], 4, false],
  ['two tiers whose seeds decide both matches', [...Array(6).fill(2000), ...Array(6).fill(1000)], 4, true],
  ['a ladder whose seeds decide both matches', [1800, 1650, 1500, 1350, 1200], 8, true],
])('the intervals hold the truth at least 9 times in 10, for %s', (_case, truth, seeds, isAlike) => {
  const pairs = truth.flatMap((_, one) => truth.slice(0, one).map((_, other) => [`${one}`, `${other}`]));
  const dice = openStream(seedKey('ratings'), 'wins');
  const winnerOf = ([one, other]) =>
    dice.int(1e6) < 1e6 / (1 + 10 ** ((truth[other] - truth[one]) / 400)) ? one : other;
  function bothWays(pair, seed) {
    const winner = winnerOf(pair);
    return [match(pair, seed, winner), match(pair.toReversed(), seed, isAlike ? winner : winnerOf(pair))];
  }
  const run = () => pairs.flatMap((pair) => Array.from({ length: seeds }, (_, seed) => bothWays(pair, seed)).flat());
  const lines = Array.from({ length: 100 }).flatMap(() => rateEntrants(run()));
  const held = lines.filter(
    ({ name, interval: [low, high] }) => (low ?? -Infinity) <= truth[name] && truth[name] <= (high ?? Infinity),
  );
  expect(held.length / lines.length).toBeGreaterThanOrEqual(0.9);
});

test('no results give no standings', () => {
  expect(rateEntrants([])).toEqual([]);
});

test.each([
  [match(['a', 'a'], 1, null), /two different entrants/],
  [match(['a', 'b'], 1, 'c'), /a winner who played/],
  [{ entrant: 'a', seed: 1, score: 0 }, /results\[0\].entrants/],
])('faulty result %# is refused', (result, message) => {
  expect(() => rateEntrants([result])).toThrow(message);
});
