import { parseScoreTable } from '@stepcade/arena';
import { deserialize, verifyReplay } from '@stepcade/core';
import { assertReplay } from '@stepcade/testing';
import { expect, test } from 'vitest';
import { goldenFiles, readGolden } from './files';
import { playthrough } from './playthrough';

test.each(goldenFiles('replay'))('%s plays out the same', (name, engine, text) => {
  assertReplay(engine, text);
  expect(playthrough(engine, text)).toBe(readGolden(name.replace('replay.json', 'txt')));
});

test.each(goldenFiles('save'))(
  '%s, written by another process, is the state that its replay ends in',
  (name, engine, text) => {
    expect(deserialize(engine, text)).toEqual(
      verifyReplay(engine, readGolden(name.replace(/save-\d+/, 'replay'))).state,
    );
  },
);

test.each(goldenFiles('scores'))('%s opens whole', (_name, engine, text) => {
  expect(parseScoreTable(engine, text).entries).toMatchObject(JSON.parse(text).entries);
});
