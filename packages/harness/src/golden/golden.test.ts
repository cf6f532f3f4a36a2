import { readdirSync } from 'node:fs';
import { parseScoreTable } from '@stepcade/arena';
import { deserialize, verifyReplay } from '@stepcade/core';
import { assertReplay } from '@stepcade/testing';
import { tetromino } from '@stepcade/tetromino';
import { expect, test } from 'vitest';
import { golden, goldenFiles, readGolden } from './files';
import { playthrough } from './playthrough';

test.each(['replay', 'save'])('every game has a golden %s', (kind) => {
  const games = new Set(goldenFiles(kind).map(([_name, engine]) => engine.id));
  expect(games).toEqual(new Set(['tetromino', 'versus', 'columns', 'maze', 'fantasy-land', 'pig']));
});

test("there is a world for the command's tests to open", () => {
  expect(readdirSync(golden)).toContainEqual(expect.stringContaining('.world-'));
});

test.each(goldenFiles('replay'))('%s plays out the same', (name, engine, text) => {
  assertReplay(engine, text);
  expect(playthrough(engine, text)).toBe(readGolden(name.replace('replay.json', 'txt')));
});

test.each(goldenFiles('save'))(
  '%s, from another process, is the state that its replay ends in',
  (name, engine, text) => {
    const { state } = verifyReplay(engine, readGolden(name.replace(/save-\d+/, 'replay')));
    expect(deserialize(engine, text)).toEqual(state);
  },
);

test.each(goldenFiles('scores'))('%s opens whole', (_name, engine, text) => {
  expect(parseScoreTable(engine, text)).toMatchObject(JSON.parse(text));
});

test('a table with a schedule of its own opens whole under that schedule', () => {
  const text = readGolden('tetromino.rules-1.scheduled-table-1.json');
  const schedule = { next: (_state, sent) => (sent === 0 ? { type: 'garbage', rows: 1, hole: 0 } : 'play') };
  expect(parseScoreTable(tetromino, text, { schedule })).toMatchObject(JSON.parse(text));
});
