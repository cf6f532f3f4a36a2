import { openStream } from '@stepcade/core';
import { accept, defineEngine } from '@stepcade/core/kit';
import { laws } from '@stepcade/testing';
import * as v from 'valibot';
import { expect, test } from 'vitest';

/** Two seats add to a count in turn, up to 9. */
const definition = {
  id: 'turns',
  state: v.object({ count: v.number() }),
  actions: { add: { player: v.picklist(['a', 'b']) } },
  init: () => ({ count: 0 }),
  step: (state) => accept({ ...state, count: state.count + 1 }),
  legalActions: ({ count }, player) => (player === 'ab'[count % 2] ? [{ type: 'add', player }] : []),
  isPlayerAction: (action, player) => player === undefined || action.player === player,
  isOver: ({ count }) => count === 9,
  score: ({ count }, player) => (player === 'a' ? count : 0),
  seats: () => ['a', 'b'],
  view: ({ count }) => ({ count }),
  render: ({ count }) => `${count}`,
};

for (const law of laws(defineEngine(definition))) test(`a valid game of seats passes: ${law.name}`, law.check);

test.each([
  [{ seats: () => ['a', 'b', 'a'] }, /seats names a seat twice/],
  [{ seats: () => [1, 2] }, /seats names 1, which is no seat's name/],
  [{ toMove: () => ['c'] }, /toMove names "c"/],
  [{ toMove: () => 'a' }, /toMove is not a list/],
  [{ toMove: () => [] }, /no seat is to move/],
  [{ toMove: () => ['a', 'b'] }, /b is to move but has no legal action/],
  [{ winners: () => ['A'] }, /winners names "A"/],
  [{ isPlayerAction: (_action, player) => player !== 'b' }, /listed for b, but is not theirs/],
])('fault %# breaks the law of seats', (fault, message) => {
  const law = laws(defineEngine({ ...definition, ...fault })).find(({ name }) => name === 'seats agree');
  expect(law.check).toThrow(message);
});

/** Each turn rolls both seats a die in secret, and one in the open. */
const secretDice = {
  ...definition,
  state: v.object({ count: v.number(), dice: v.object({ a: v.number(), b: v.number() }) }),
  init: () => ({ count: 0, dice: { a: 0, b: 0 } }),
  step(state) {
    const random = openStream(state.key, `${state.count}`);
    const dice = { a: random.int(6), b: random.int(6) };
    const events = [...Object.entries(dice), [null, random.int(6)]].map(([seat, die]) => ({
      type: 'rolled',
      seat,
      die,
    }));
    return accept({ ...state, dice, count: state.count + 1 }, events);
  },
  view: ({ count, dice }, player) => ({ count, die: dice[player] ?? null }),
  visibleEvents: (events, player) => events.filter(({ seat }) => seat === null || seat === player),
};

function checkSecrets(changes) {
  const disguise = (state, player, random) => ({
    ...state,
    dice: { a: random.int(6), b: random.int(6), ...(player && { [player]: state.dice[player] }) },
  });
  const all = laws(defineEngine({ ...secretDice, ...changes }), { disguise });
  for (const law of all.filter(({ name }) => name.includes('secrets'))) law.check();
}

test('a secret that a step draws may be told to its own seat, and to no other', () => {
  expect(() => checkSecrets({})).not.toThrow();
  expect(() => checkSecrets({ visibleEvents: (events) => events })).toThrow(/a secret: state\.dice\.[ab]/);
});

test('a score that counts hidden dice is a leak', () => {
  expect(() => checkSecrets({ score: ({ dice }) => dice.a + dice.b })).toThrow(/a secret shows.*score/);
});
