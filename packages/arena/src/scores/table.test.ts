import { createScoreTable, parseScoreTable, submitScore } from '@stepcade/arena';
import { recordReplay, serialize } from '@stepcade/core';
import { tetromino } from '@stepcade/tetromino';
import { expect, test } from 'vitest';

const drops = (count) => Array(count).fill({ type: 'hardDrop' });
const replayOf = (actions, setup) => recordReplay(tetromino, { seed: 42, actions, ...setup });
const empty = createScoreTable(tetromino, { name: 'Game 42', seed: 42, size: 3 });
const submit = (table, name, actions, setup) =>
  submitScore(tetromino, table, { name, replay: replayOf(actions, setup) });
const full = [
  ['ann', drops(2)],
  ['__proto__', drops(3)],
  ['cy', [{ type: 'tick' }, ...drops(2)]],
].reduce((table, [name, actions]) => submit(table, name, actions).table, empty);

test('a table keeps its best scores, the earlier of two equal ones ahead, each with its rules version', () => {
  expect(full.entries.map(({ name, rulesVersion }) => [name, rulesVersion])).toEqual([
    ['__proto__', 1],
    ['ann', 1],
    ['cy', 1],
  ]);
  expect(submit(full, 'di', drops(1))).toMatchObject({ ok: true, rank: null, table: full });
  const { rank, table } = submit(full, 'di', drops(4));
  expect([rank, table.entries.map(({ name }) => name), empty.entries]).toEqual([1, ['di', '__proto__', 'ann'], []]);
});

test("another seed, other options, a host's action or a copied game is refused", () => {
  expect(submit(empty, 'x', drops(1), { seed: 43 }).reason).toBe('wrong-setup');
  expect(submit(empty, 'x', drops(1), { config: { level: 10 } }).reason).toBe('wrong-setup');
  expect(submit(full, 'x', drops(3), { seed: '42' }).reason).toBe('duplicate');
  expect(submitScore(tetromino, empty, { name: 'x', replay: replayOf(drops(2)), limits: { actions: 1 } }).reason).toBe(
    'too-large',
  );
  const config = { garbage: true };
  const open = createScoreTable(tetromino, { name: 'Any', seed: null, config });
  expect(submit(open, 'x', drops(1), { seed: 43, config }).rank).toBe(1);
  expect(submit(open, 'x', [{ type: 'garbage', rows: 1, hole: 0 }], { config }).reason).toBe('illegal-action');
});

test.each(['', '  ', 'a\x1b[2J', 'x'.repeat(65), 7])('%j is no name', (name) => {
  expect(() => submit(empty, name, [])).toRefuse('invalid-argument', 'name');
});

test('a table loads as it was stored', () => expect(parseScoreTable(tetromino, serialize(full))).toEqual(full));

const [best, ...rest] = full.entries;
test.each([
  [{ entries: [{ ...best, score: best.score + 1 }, ...rest] }, 'invalid-file', 'entries[0]'],
  [{ entries: [{ ...best, rulesVersion: 2 }] }, 'invalid-file', 'entries[0]'],
  [{ entries: [{ ...best, replay: null }] }, 'invalid-file', 'entries[0]'],
  [{ entries: [...rest, best] }, 'invalid-file', 'entries[2]'],
  [{ size: 2 }, 'invalid-file', 'entries'],
  [{ engine: 'maze' }, 'unsupported', 'engine'],
])('edited table %# is refused', (edit, code, path) => {
  expect(() => parseScoreTable(tetromino, { ...full, ...edit })).toRefuse(code, path);
});

test('a stored table loads whatever its entries cost', () => {
  const costly = { ...tetromino, cost: () => 1e9 };
  const replay = recordReplay(tetromino, { seed: 1, actions: [{ type: 'hardDrop' }] });
  const empty = createScoreTable(costly, { name: 'Slow', seed: null });
  expect(submitScore(costly, empty, { name: 'ANN', replay }).reason).toBe('too-large');
  const { table } = submitScore(costly, empty, { name: 'ANN', replay, limits: { work: Infinity } });
  expect(parseScoreTable(costly, serialize(table)).entries).toHaveLength(1);
});
