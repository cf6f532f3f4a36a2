import { recordReplay } from '@stepcade/core';
import { tetromino } from '@stepcade/tetromino';
import { expect, test, vi } from 'vitest';
import { sandbox } from '../../command.fixture';
import { addScore } from '../../scores/changes';
import { loadGame } from '..';

const config = { preset: 'guideline', goal: { lines: 1 }, board: ['###....###'], queue: 'I'.repeat(30) };
const drop = { type: 'hardDrop' };

test("a sprint's list ranks by time, and takes no game that topped out", async (context) => {
  vi.stubEnv('STEPCADE_HOME', sandbox(context).path('home'));
  context.onTestFinished(() => vi.unstubAllEnvs());
  const game = await loadGame('tetromino');
  const add = (name, actions) =>
    addScore(game, 'sprint', name, recordReplay(tetromino, { seed: 1, config, actions }), {});
  await add('slow', [{ type: 'tick', n: 50 }, drop]);
  const { table } = await add('quick', [{ type: 'tick', n: 20 }, drop, { type: 'tick', n: 900 }]);
  const toppedOut = await add('lost', [{ type: 'move', direction: 'left' }, ...Array(29).fill(drop)]);
  expect(table.entries.map(({ name, ticks }) => `${name} ${ticks}`)).toEqual(['quick 20', 'slow 50']);
  expect(toppedOut.reason).toBe('goal-missed');
});
