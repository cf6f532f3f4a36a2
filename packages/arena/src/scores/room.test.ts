import { parseScoreTable } from '@stepcade/arena';
import { limits, recordReplay, serialize } from '@stepcade/core';
import { expect, test } from 'vitest';
import { enter, filled, namesIn, notes, tableOf, tick, walk } from './scores.fixture';

const padding = (fraction) => 'x'.repeat(fraction * limits.bytes);

/** A table as release 0.1.0 could leave it, with one entry in all but a hundred bytes of its room. */
function lockedBy(score) {
  const replay = recordReplay(walk, { seed: 1, actions: notes(score) });
  const tableWith = (player) => ({
    ...tableOf(),
    entries: [{ name: 'pad', score, rulesVersion: 1, replay: { ...replay, player } }],
  });
  return tableWith('x'.repeat(limits.bytes - serialize(tableWith('')).length - 100));
}

test('an entry may take no more than a tenth of the free room', () => {
  const table = filled(tableOf(), [['first', notes(1, padding(0.095))]]);
  expect(namesIn(table)).toEqual(['first']);
  expect(enter(table, 'second', notes(1, padding(0.095)), { seed: 2 }).reason).toBe('too-large');
  expect(enter(table, 'honest', notes(2)).rank).toBe(1);
});

test('lists and objects count as room, since the reader limits them too', () => {
  const lists = Array(310_000).fill([]);
  expect(enter(tableOf(), 'pad', notes(1, lists)).reason).toBe('too-large');
});

test('an entry that has locked a table makes way for a better one, and is named to a worse one', () => {
  const locked = lockedBy(1);
  expect(namesIn(enter(locked, 'better', notes(2)).table)).toEqual(['better']);
  expect(enter(locked, 'worse', []).message).toMatch('Removing the entry of "pad" would make room');
});

test('a game that came in under raised limits loads', () => {
  const hours = Array(25).fill(tick(216_000));
  expect(() => enter(tableOf(), 'ann', hours)).toRefuse('too-large', 'actions');
  const { table } = enter(tableOf(), 'ann', hours, { limits: { ticks: 25 * 216_000 } });
  expect(namesIn(parseScoreTable(walk, serialize(table)))).toEqual(['ann']);
});

test('a replay that nests too deep to lie in a table is refused', () => {
  const nested = (depth) => notes(1, JSON.parse('['.repeat(depth) + ']'.repeat(depth)));
  expect(enter(tableOf(), 'x', nested(27)).reason).toBe('too-large');
  expect(namesIn(parseScoreTable(walk, serialize(enter(tableOf(), 'x', nested(26)).table)))).toEqual(['x']);
});
