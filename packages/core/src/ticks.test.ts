import { expect, test } from 'vitest';
import { defineEngine, reject } from './kit';
import { counter } from './kit/counter.fixture';
import { canSplit, mergedTick, stepInPieces } from './ticks';

const tick = (n) => ({ type: 'tick', n });
const engine = defineEngine(counter);

test('in a turn-based game, an action named tick is an action like any other', () => {
  expect(canSplit({ ...engine, realTime: false }, tick(2))).toBe(false);
});

test('ticks are not merged into one that the engine would refuse', () => {
  const strict = { ...engine, parseAction: () => engine.parseAction(tick(0)) };
  expect(mergedTick(strict, tick(1), tick(2))).toBe(null);
});

test('a tick of a whole number of pieces has no empty piece at its end', () => {
  expect(stepInPieces(engine, engine.init(1), tick(1200)).state.count).toBe(-1200);
});

test('a long tick whose later piece is rejected changes nothing', () => {
  const brief = defineEngine({
    ...counter,
    tick: (state, ticks) => (state.count < 0 ? reject(state, 'too-late') : counter.tick(state, ticks)),
  });
  const start = brief.init(1);
  expect(stepInPieces(brief, start, tick(700))).toEqual({ ok: false, reason: 'too-late', state: start, events: [] });
});
