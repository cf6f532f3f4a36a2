// The limit on work must lie above whatever honest play with the usual options can come to.
import { columns } from '@stepcade/columns';
import { limits, recordReplay, verifyReplay } from '@stepcade/core';
import { maze } from '@stepcade/maze';
import { tetromino } from '@stepcade/tetromino';
import { expect, test } from 'vitest';

const PIECE = { type: 'tick', n: 600 };
const CHECKPOINTS = limits.actions / 100;
/** More than a checkpoint of any of these games costs, with a full board. */
const CHECKPOINT = 80;

test.each([
  [tetromino, { preset: 'egaint' }],
  [tetromino, { preset: 'guideline' }],
  [tetromino, { preset: 'research' }],
  [columns, { board: Array(12).fill('EEEEEE') }],
  [maze, {}],
  [maze, { brains: ['hunter', 'ambusher', 'flanker', 'shy'], schedule: true }],
])('a million of the costliest action and a day of ticks are within it, in game %#', (engine, config) => {
  const state = engine.init(1, config);
  const costliest = Math.max(...engine.legalActions(state).map((action) => Math.ceil(engine.cost(state, action))));
  const work =
    limits.actions * costliest + (limits.ticks / PIECE.n) * engine.cost(state, PIECE) + CHECKPOINTS * CHECKPOINT;
  expect(work).toBeLessThan(limits.work);

  const actions = [{ type: 'tick' }, engine.legalActions(state)[0]];
  const checked = recordReplay(engine, { seed: 1, config, actions, checkpointEvery: 1 });
  expect(verifyReplay(engine, checked, { limits: { work: 2 * costliest + CHECKPOINT / 2 } }).ok).toBe(true);
});
