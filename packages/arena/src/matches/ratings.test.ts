import { rateEntrants } from '@stepcade/arena';
import { openStream, seedKey } from '@stepcade/core';
import { expect, test } from 'vitest';
import { log10 } from './log10';

const match = (entrants, seed, winner) => ({ entrants, seed, winner, outcome: 'finished' });

/** `wins` and `losses` are the first entrant's, each on a seed of its own. */
const series = ([one, other], wins, losses) =>
  Array.from({ length: wins + losses }, (_, seed) => match([one, other], seed, seed < wins ? one : other));

const elo = (odds) => 400 * Math.log10(odds);

test('log10 agrees with the built-in one', () => {
  for (const value of [1e-40, 0.3, 0.75, 1, 1.5, 2, 1234.5, 1e40])
    expect(log10(value)).toBeCloseTo(Math.log10(value), 12);
});

test('two entrants are as far apart as their odds, with one draw added', () => {
  const [first, second] = rateEntrants(series(['a', 'b'], 30, 10));
  expect(first.rating - second.rating).toBeCloseTo(elo(30.5 / 10.5), 0);
  expect(first.rating + second.rating).toBeCloseTo(3000, 5);
});

test("for two entrants the interval is Wilson's", () => {
  const [first] = rateEntrants(series(['a', 'b'], 30, 10));
  const [n, p, z] = [41, 30.5 / 41, 1.959964];
  const margin = z * Math.sqrt((p * (1 - p)) / n + (z * z) / (4 * n * n));
  [-margin, margin].forEach((side, end) => {
    const chance = (p + (z * z) / (2 * n) + side) / (1 + (z * z) / n);
    expect(2 * (first.interval[end] - 1500)).toBeCloseTo(elo(chance / (1 - chance)), 0);
  });
});

test('an entrant who won everything has a finite rating, clear of the loser', () => {
  const [first, second] = rateEntrants(series(['a', 'b'], 8, 0));
  expect(first.interval[0]).toBeGreaterThan(second.interval[1]);
  expect(first.interval[1]).toBeLessThan(4000);
});

test('the same seed in the other order of seats does not narrow the interval', () => {
  const once = series(['a', 'b'], 6, 2);
  const twice = [...once, ...once.map((result) => ({ ...result, entrants: ['b', 'a'] }))];
  expect(rateEntrants(twice)[0].interval).toEqual(rateEntrants(once)[0].interval);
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

test('the intervals hold the true rating about 95 times in 100', () => {
  const truth = { a: 1700, b: 1550, c: 1450, d: 1300 };
  const names = Object.keys(truth);
  const pairs = names.flatMap((one, at) => names.slice(at + 1).map((other) => [one, other]));
  const dice = openStream(seedKey('ratings'), 'wins');
  const winnerOf = ([one, other]) =>
    dice.int(1e6) < 1e6 / (1 + 10 ** ((truth[other] - truth[one]) / 400)) ? one : other;
  const lines = Array.from({ length: 200 }).flatMap(() =>
    rateEntrants(pairs.flatMap((pair) => Array.from({ length: 30 }, (_, seed) => match(pair, seed, winnerOf(pair))))),
  );
  const held = lines.filter(({ name, interval: [low, high] }) => low <= truth[name] && truth[name] <= high);
  expect(held.length / lines.length).toBeCloseTo(0.95, 1.3);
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
