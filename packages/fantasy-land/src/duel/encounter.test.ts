import { charms, createDuel, resolveEncounter } from '@stepcade/fantasy-land';
import { describe, expect, test } from 'vitest';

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
  expect(() => resolveEncounter(duel([], [7]))).toRefuse('invalid-argument', 'defender.items[0]');
});

test('items that the table does not list are carried along', () => {
  const { attacker, defender } = resolveEncounter({ ...duel(['potion', 'spark'], ['shield']), use: ['spark'] });
  expect(attacker.items).toEqual(['sickle', 'potion']);
  expect(defender).toMatchObject({ items: ['shield'], resistance: 8 });
});

test('resolveEncounter is the duel of the built-in table', () => {
  const given = duel(['siren-song', 'vines', 'frost'], ['wax-plugs'], 100);
  expect(createDuel({ items: charms })(given)).toEqual(resolveEncounter(given));
});

describe('a duel with items of its own', () => {
  const items = {
    sword: { strength: 4, blockedBy: ['shield', 'sword'], spent: false },
    bomb: { strength: 5000 },
  };
  const fight = createDuel({ items });
  const bout = (use, defences = [], hand = ['sword', 'bomb']) => ({ ...duel(hand, defences), use });

  test('an item that is not spent can be used again, and any other is gone', () => {
    const { attacker, rounds, yielded } = fight(bout(['sword', 'sword', 'bomb']));
    expect(rounds.map(({ strength }) => strength)).toEqual([4, 4, 5000]);
    expect(attacker.items).toEqual(['sickle', 'sword']);
    expect(yielded).toBe(true);
    expect(() => fight(bout(['bomb', 'bomb']))).toRefuse('invalid-argument', 'use[1]', /no bomb left/);
    expect(() => fight(bout(['sword'], [], []))).toRefuse('invalid-argument', 'use[0]', /no sword left/);
  });

  test.each(['shield', 'sword'])(
    'any one of its blockers blocks, such as a %s, which the defender keeps',
    (blocker) => {
      const { defender, rounds } = fight(bout(['sword'], [blocker]), { blockPoints: 3 });
      expect(defender).toMatchObject({ resistance: 14, items: [blocker] });
      expect(rounds).toEqual([{ item: 'sword', blocked: true, strength: 4, points: 3 }]);
    },
  );

  test('the rules go by its own names', () => {
    expect(fight(bout(['sword']), { strengths: { sword: 1 } }).defender.resistance).toBe(9);
    expect(() => fight(bout([]), { strengths: { spark: 1 } })).toRefuse('invalid-option', 'strengths.spark');
    expect(() => fight(bout([]), { strengths: new Map([['sword', 1]]) })).toRefuse(
      'invalid-option',
      'strengths',
      /Map/,
    );
    expect(() => fight(bout(['spark']))).toRefuse('invalid-argument', 'use[0]', /one of sword, bomb/);
  });

  test('it changes no argument, and a later change to the table does not reach it', () => {
    const table = structuredClone({ items });
    const own = createDuel(table);
    table.items.sword.blockedBy.push('hat');
    const given = bout(['sword', 'bomb'], ['hat']);
    const before = structuredClone(given);
    expect(own(given).rounds[0].blocked).toBe(false);
    expect(given).toEqual(before);
  });

  test.each([
    [undefined, '', /an object/],
    [{ sword: { strength: 1 } }, 'items', /it is missing/],
    [{ items: {} }, 'items', /1 to 1000 items/],
    [{ items: ['sword'] }, 'items', /a list of 1/],
    [{ items: { sword: 12 } }, 'items.sword', /an object, got 12/],
    [{ items: { sword: {} } }, 'items.sword.strength', /it is missing/],
    [{ items: { sword: { strength: -1 } } }, 'items.sword.strength', /got -1/],
    [{ items: { sword: { strength: 1, blockedBy: 'shield' } } }, 'items.sword.blockedBy', /a list/],
    [{ items: { sword: { strength: 1, blocker: 'shield' } } }, 'items.sword.blocker', /unknown name/],
    [{ items: { constructor: { strength: 1 } } }, 'items.constructor', /taken that name/],
  ])('the table %j is refused', (table, path, message) => {
    expect(() => createDuel(table)).toRefuse('invalid-argument', path, message);
  });
});
