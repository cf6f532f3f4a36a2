import { limits, recordReplay } from '@stepcade/core';
import { bcts, tetromino } from '@stepcade/tetromino';
import { expect, test, vi } from 'vitest';
import { live } from './games.fixture';
import { createRecording } from './recording';

const piloted = (engine) => live(engine, { pilot: { bot: bcts, pace: 7 } });

test('a replay is the same however many were taken before it', () => {
  const often = piloted(tetromino);
  for (let count = 0; count < 200; count++) {
    often.run(3);
    often.replay();
  }
  const once = piloted(tetromino);
  once.run(600);
  expect(often.replay()).toEqual(once.replay());
  expect(often.replay().checkpoints.length).toBeGreaterThan(1);
});

test('a replay plays only what has come since the one before', () => {
  const step = vi.fn(tetromino.step);
  const game = piloted({ ...tetromino, step });
  game.run(700);
  game.replay();
  game.dispatch({ type: 'hardDrop' });
  step.mockClear();
  game.replay();
  expect(step).toHaveBeenCalledTimes(1);
});

test('a replay that was taken does not change as the game goes on', () => {
  const game = piloted(tetromino);
  game.run(10);
  const taken = game.replay();
  const copy = structuredClone(taken);
  game.run(10);
  game.replay();
  expect(taken).toEqual(copy);
});

test('a replay follows an undo and a redo, even for a listener', () => {
  const game = live(tetromino);
  game.dispatch({ type: 'hardDrop' });
  const dropped = game.replay();
  const heard = [];
  game.subscribe(() => heard.push(game.replay()));
  game.undo();
  game.redo();
  expect(heard).toEqual([recordReplay(tetromino, { seed: 1, actions: [] }), dropped]);
});

test('a game past a limit is refused each time, and never given cut short', () => {
  const clock = { ...tetromino, step: (state) => ({ ok: true, state, events: [] }) };
  const actions = Array(limits.ticks / 1000 + 1).fill({ type: 'tick', n: 1000 });
  const { replay } = createRecording(clock, { seed: 1 }, actions);
  expect(replay).toThrow(/ticks/);
  expect(replay).toThrow(/ticks/);
});
