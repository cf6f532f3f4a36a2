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
