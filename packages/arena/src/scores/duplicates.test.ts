import { createScoreTable, parseScoreTable, submitScore } from '@stepcade/arena';
import { recordReplay, serialize } from '@stepcade/core';
import { maze } from '@stepcade/maze';
import { tetromino } from '@stepcade/tetromino';
import { expect, test } from 'vitest';
import { enter, filled, step, tableOf, tick } from './scores.fixture';

const config = { preset: 'guideline' };
const drop = { type: 'hardDrop' };
const left = { type: 'move', direction: 'left' };
const right = { type: 'move', direction: 'right' };
const turn = { type: 'rotate', direction: 'cw' };
const shadow = { type: 'toggle', aid: 'shadow' };

const record = (actions, setup) => recordReplay(tetromino, { seed: 42, config, actions, ...setup });
/** A finished game, with something put in before its second drop. */
const gameWith = (padding, setup) => record([tick(10), drop, ...padding, tick(10), ...Array(30).fill(drop)], setup);
const original = gameWith([]);

/** The same game with other actions, which the recorder would have merged or left out. */
const rewritten = (actions) => ({
  ...original,
  actions,
  checkpoints: [{ ...original.checkpoints.at(-1), after: actions.length }],
});

const COPIES = [
  ['ticks after its end', rewritten([...original.actions, tick(1), tick(700)])],
  ['split ticks', rewritten([tick(9), { type: 'tick' }, ...original.actions.slice(1)])],
  ['other checkpoints', gameWith([], { checkpointEvery: 1 })],
  ['its seed as text', gameWith([], { seed: '42' })],
  ['a player', gameWith([], { player: 'me' })],
  ['left and right', gameWith([left, right])],
  ['right and left, nested', gameWith([right, right, left, left])],
  ['an aid switched twice', gameWith([shadow, shadow])],
  ['four turns', gameWith([turn, turn, turn, turn])],
];

const empty = createScoreTable(tetromino, { name: 'Club', seed: null, config });
const submit = (table, replay, name = 'ANN') => submitScore(tetromino, table, { name, replay });

test.each(COPIES)("a finished game with %s is a duplicate of another player's", (_padding, copy) => {
  expect(copy.result.over).toBe(true);
  expect(submit(submit(empty, original).table, copy, 'BO').reason).toBe('duplicate');
  expect(submit(submit(empty, copy).table, copy, 'BO').reason).toBe('duplicate');
});

test('steering that is taken back at once is padding', () => {
  const steer = (direction) => ({ type: 'steer', direction });
  const entry = (...steers) => ({
    name: 'ANN',
    replay: recordReplay(maze, { seed: 1, actions: [steer('left'), tick(3), ...steers.map(steer), tick(200)] }),
  });
  const { table } = submitScore(maze, createScoreTable(maze, { name: 'Club', seed: 1 }), entry('up', 'left'));
  expect(submitScore(maze, table, entry('down', 'left')).reason).toBe('duplicate');
});

test('another way to the same end is another game, and so is another seed or other timing', () => {
  const table = filled(tableOf(), [['ann', [step(1), step(2)]]]);
  expect(enter(table, 'bo', [step(2), step(1)]).rank).toBe(2);
  expect(enter(table, 'bo', [step(1), tick(1), step(2)]).rank).toBe(2);
  expect(enter(table, 'bo', [step(1), step(2)], { seed: 2 }).rank).toBe(2);
});

test('a stored table that holds duplicates opens whole, and takes new games', () => {
  const entries = COPIES.map(([, copy]) => submit(empty, copy).table.entries[0]);
  const table = parseScoreTable(tetromino, serialize({ ...empty, entries }));
  expect(table.entries).toEqual(entries);
  expect(submit(table, record([drop]), 'BO').rank).toBe(10);
});
