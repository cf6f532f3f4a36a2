import { existsSync } from 'node:fs';
import { createScoreTable, submitScore } from '@stepcade/arena';
import { columns } from '@stepcade/columns';
import { recordReplay, serialize } from '@stepcade/core';
import { beforeEach, expect, test, vi } from 'vitest';
import { sandbox } from '../command.fixture';
import { addScore, createList, removeList, removeScore } from './changes';
import { listPath, usualList } from './lists';
import { surveyList } from './survey';

const easy = { kinds: 1 };
const replayOf = (pieces, config) =>
  recordReplay(columns, { seed: 1, config, actions: Array(pieces).fill({ type: 'place', column: 0, turns: 0 }) });
const add = (list, name, replay, engine = columns) => addScore({ engine }, list, name, replay, {});
const namesIn = (list) => surveyList(columns, listPath(columns, list)).entries.map(({ name }) => name);

beforeEach((context) => {
  context.box = sandbox(context);
  vi.stubEnv('STEPCADE_HOME', context.box.path('home'));
  return () => vi.unstubAllEnvs();
});

/** Writes a list past the checks on its name, as release 0.1.0 did. */
function plant(box, name, config) {
  const table = createScoreTable(columns, { name, seed: null, config });
  const entered = submitScore(columns, table, { name: 'OLD', replay: replayOf(1, config) });
  box.write(`home/scores/columns/${name}.json`, serialize(entered.table));
}

test('a name that stands for options cannot be started with others', async () => {
  for (const name of ['standard', ' Standard', usualList(columns, { kinds: 2 }), 'custom-00000000']) {
    await expect(add(name, 'X', replayOf(1, easy))).rejects.toThrow('stands for other options');
    const table = createScoreTable(columns, { name, seed: null, config: easy });
    await expect(createList(columns, table)).rejects.toThrow('stands for other options');
    expect(existsSync(listPath(columns, name))).toBe(false);
  }
  expect((await add('standard', 'X', replayOf(1))).rank).toBe(1);
  expect((await add(usualList(columns, easy), 'X', replayOf(1, easy))).rank).toBe(1);
});

test('an old list that took the name standard opens, keeps no game out, and goes with its last entry', async ({
  box,
}) => {
  plant(box, 'standard', easy);
  expect(namesIn('standard')).toEqual(['OLD']);
  expect((await add(usualList(columns, {}), 'ANN', replayOf(1))).rank).toBe(1);
  await removeScore(columns, 'standard', 1);
  expect((await add('standard', 'ANN', replayOf(1))).rank).toBe(1);
});

test("an old list is found by its options, whatever its name's hash", async ({ box }) => {
  plant(box, 'custom-0123abcd', easy);
  await add(usualList(columns, easy), 'NEW', replayOf(2, easy));
  expect(namesIn('custom-0123abcd')).toEqual(['NEW', 'OLD']);
});

test('showing a list plays nothing, other options are refused unplayed, and adding plays only the new game', async ({
  box,
}) => {
  plant(box, 'club', easy);
  const watched = { ...columns, step: vi.fn(columns.step) };
  surveyList(watched, listPath(columns, 'club'));
  expect((await add('club', 'X', replayOf(2), watched)).reason).toBe('wrong-setup');
  expect(watched.step).toHaveBeenCalledTimes(0);
  await add('club', 'NEW', replayOf(2, easy), watched);
  expect(watched.step).toHaveBeenCalledTimes(2);
});

test('a list that is cut short can only be removed whole, and its file is kept', async ({ box }) => {
  box.write('home/scores/columns/club.json', '{"entries":[');
  await expect(removeScore(columns, 'club', 1)).rejects.toThrow(/Only --all .* cut short/);
  await removeList(columns, 'club');
  expect(box.read('home/scores/columns/club.json.removed')).toBe('{"entries":[');
  expect((await add('club', 'ANN', replayOf(1))).rank).toBe(1);
});
