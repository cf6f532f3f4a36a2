import { recordReplay, verifyReplay } from '@stepcade/core';
import { accept, defineEngine } from '@stepcade/core/kit';
import * as v from 'valibot';
import { expect, test } from 'vitest';

/** A fuse that burns for that many ticks, unless it is cut. */
const fuseOf = (length) =>
  defineEngine({
    id: 'fuse',
    state: v.strictObject({ left: v.number() }),
    actions: { cut: {} },
    init: () => ({ left: length }),
    step: (state) => accept({ ...state, left: 0 }),
    tick: (state, ticks) => accept({ ...state, left: Math.max(0, state.left - ticks) }),
    legalActions: () => [{ type: 'cut' }],
    isOver: ({ left }) => left === 0,
    score: () => 0,
    view: ({ left }) => ({ left }),
    render: ({ left }) => `${left}`,
  });

const tick = (n) => ({ type: 'tick', n });

function verdictOf(length, actions, demands) {
  const engine = fuseOf(length);
  const replay = recordReplay(engine, { seed: 1, actions });
  const checkpoints = [{ ...replay.checkpoints.at(-1), after: actions.length }];
  return verifyReplay(engine, { ...replay, actions, checkpoints }, demands);
}

test.each([1, 2, 7, 599, 600, 601, 1200, 1207, 1999, 2007])(
  'a game that ends at tick %i lasted that long',
  (length) => {
    expect(verdictOf(length, [tick(7), tick(2000), tick(50)]).ticks).toBe(length);
  },
);

test('ticks after an action that ends the game do not count', () => {
  expect(verdictOf(100, [tick(30), { type: 'cut' }, tick(900)]).ticks).toBe(30);
});

test('every tick of a game that goes on counts', () => {
  expect(verdictOf(5000, [tick(1), tick(1300)]).ticks).toBe(1301);
});

test('a game is finished when it is over, or when its schedule ends it', () => {
  const schedule = { next: (state) => (state.left <= 90 ? 'end' : 'play') };
  expect(verdictOf(100, [tick(99)], { finishedOnly: true }).reason).toBe('unfinished');
  expect(verdictOf(100, [tick(100)], { finishedOnly: true }).ok).toBe(true);
  expect(verdictOf(100, [tick(9)], { finishedOnly: true, schedule }).reason).toBe('unfinished');
  expect(verdictOf(100, [tick(10)], { finishedOnly: true, schedule }).ok).toBe(true);
});
