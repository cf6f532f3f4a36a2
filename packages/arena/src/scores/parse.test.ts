import { parseScoreTable, submitScore } from '@stepcade/arena';
import { recordReplay } from '@stepcade/core';
import { expect, test, vi } from 'vitest';
import { filled, namesIn, notes, tableOf, walk } from './scores.fixture';

const table = filled(tableOf({ onePerName: true, size: 4 }), [
  ['ann', notes(3)],
  ['bo', notes(2)],
  ['cy', notes(1)],
]);
const [ann, bo, cy] = table.entries;
const forged = { ...bo, replay: { ...bo.replay, actions: notes(1) } };

function salvage(entries, verify) {
  const damaged = [];
  const onDamaged = (error, index) => damaged.push([index, error.code]);
  return { names: namesIn(parseScoreTable(walk, { ...table, entries }, { verify, onDamaged })), damaged };
}

test.each([
  ['nothing', null],
  ['a bad name', { ...bo, name: '' }],
  ['no replay', { ...bo, replay: 'junk' }],
  ['an edited score', { ...bo, score: 99 }],
  ['a repeated name', { ...bo, name: 'ann' }],
  ['a time', { ...bo, ticks: 1 }],
])('an entry with %s is reported and left out, verified or not', (_damage, entry) => {
  const expected = { names: ['ann', 'cy'], damaged: [[1, 'invalid-file']] };
  expect(salvage([ann, entry, cy], true)).toEqual(expected);
  expect(salvage([ann, entry, cy], false)).toEqual(expected);
});

test('only verifying finds a forged replay', () => {
  expect(() => parseScoreTable(walk, { ...table, entries: [forged] })).toRefuse('invalid-file', 'entries[0]');
  expect(salvage([ann, forged], true).names).toEqual(['ann']);
  expect(salvage([ann, forged], false).names).toEqual(['ann', 'bo']);
});

test('entries that are only out of order are all saved', () => {
  expect(salvage([cy, bo, ann])).toEqual({ names: ['ann', 'bo', 'cy'], damaged: [] });
});

test('loading without verifying plays nothing, and a submission plays only its own game', () => {
  const watched = { ...walk, init: vi.fn(walk.init) };
  const loaded = parseScoreTable(watched, table, { verify: false });
  expect(loaded).toEqual(table);
  submitScore(watched, loaded, { name: 'di', replay: recordReplay(walk, { seed: 1, actions: notes(4) }) });
  expect(watched.init).toHaveBeenCalledTimes(1);
});
