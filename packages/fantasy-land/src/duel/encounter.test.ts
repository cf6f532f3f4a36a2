import { resolveEncounter } from '@stepcade/fantasy-land';
import { expect, test } from 'vitest';

const duel = (use, items = [], experience = 0) => ({
  attacker: { resistance: 10, experience, items: ['sickle', ...use], name: 'kept' },
  defender: { resistance: 10, experience: 0, items },
  use,
});

test.each([
  ['spark', 2, 'damp-cloak'],
  ['ember', 2, 'damp-cloak'],
  ['mirage', 3, 'true-sight'],
  ['lullaby', 5, 'wax-plugs'],
  ['thunderbolt', 7, 'force-field'],
  ['frost', 8, 'hearthstone'],
  ['siren-song', 9, 'wax-plugs'],
  ['vines', 10, 'sickle'],
])('%s has strength %i and is blocked by %s', (item, strength, blocker) => {
  expect(resolveEncounter(duel([item])).defender.resistance).toBe(10 - strength);
  expect(resolveEncounter(duel([item], [blocker]))).toMatchObject({
    defender: { resistance: 10 + strength, items: [blocker] },
    rounds: [{ item, blocked: true, strength, points: 25 }],
  });
});

test('it stops when the defender yields, and spends only the charms that were used', () => {
  const { attacker, defender, rounds, yielded } = resolveEncounter(duel(['thunderbolt', 'mirage', 'frost']));
  expect([attacker, defender.resistance, rounds.length, yielded]).toEqual([
    { resistance: 10, experience: 0, items: ['sickle', 'frost'], name: 'kept' },
    0,
    2,
    true,
  ]);
});

test.each([
  [99, 9],
  [100, 8],
])('against wax plugs, an attacker with %i experience leaves %i', (experience, resistance) => {
  const result = resolveEncounter(duel(['siren-song', 'vines'], ['wax-plugs'], experience));
  expect(result).toMatchObject({ defender: { resistance }, yielded: false, rounds: [{ points: 25 }, { points: 0 }] });
});

test('the numbers can be changed, and bad input is named', () => {
  expect(resolveEncounter(duel(['spark']), { strengths: { spark: 50 } }).yielded).toBe(true);
  expect(() => resolveEncounter({ ...duel(['vines']), use: ['vines', 'vines'] })).toRefuse(
    'invalid-argument',
    'use[1]',
    /no vines left/,
  );
  expect(() => resolveEncounter(duel(['sickle']))).toRefuse('invalid-argument', 'use[0]');
  expect(() => resolveEncounter(duel([], ['shield']))).toRefuse('invalid-argument', 'defender.items[0]');
});
