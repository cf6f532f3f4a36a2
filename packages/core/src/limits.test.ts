// The tests that need input as large as the default limits.
import { tetromino } from '@stepcade/tetromino';
import { expect, test } from 'vitest';
import { parseJson } from './json';
import { limits } from './limits';
import { createRecorder } from './replay/record';
import { verifyReplay } from './replay/verify';
import { serialize } from './save';

test('nothing is written that is too large to be read', () => {
  expect(() => serialize('x'.repeat(limits.bytes))).toRefuse('too-large', '', /67108864 bytes/);
});

test('a list or a heap of objects past the limit is refused before it is parsed', () => {
  const zeros = (count) => `[${'0,'.repeat(count - 1)}0]`;
  expect(parseJson(zeros(1_000_000))).toHaveLength(1_000_000);
  expect(() => parseJson(zeros(1_000_001))).toRefuse('too-large', '', /1000000 items/);
  expect(() => parseJson(`[${'[[],[],[]],'.repeat(800_000)}0]`)).toRefuse('too-large', '', /lists and objects/);
});

test('a recorder stops before its text would be too large', () => {
  const chatty = { ...tetromino, parseAction: (action) => action, step: (state) => ({ ok: true, state, events: [] }) };
  const recorder = createRecorder(chatty, { seed: 1 });
  const speech = { type: 'say', text: 'x'.repeat(2 ** 24) };
  for (let count = 0; count < 3; count++) recorder.step(speech);
  expect(() => recorder.step(speech)).toRefuse('too-large', 'actions', /67108864 bytes/);
});

test.each([
  ['numbers', () => `[${`[${'0,'.repeat(999_998)}0],`.repeat(25)}0]`],
  ['objects with numbered keys', () => `[${'{"34":1},'.repeat(500_000)}0]`],
  ['objects of different shapes', () => `[${Array.from({ length: 600_000 }, (_, at) => `{"a${at}":1}`)}]`],
  ['one wide text', () => `"€${'a'.repeat(6e7)}"`],
])('a replay whose %s would fill a heap is refused before it is parsed', (_name, make) => {
  expect(verifyReplay(tetromino, make())).toMatchObject({ reason: 'too-large', message: /bytes of memory/ });
});
