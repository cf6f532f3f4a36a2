import { deserialize, serialize } from '@stepcade/core';
import { versus } from '@stepcade/tetromino/versus';
import { expect, test } from 'vitest';
import { clear, holesOf, keys, lock, match, primed } from '../play.fixture';

const own = ({ events }) => events.filter(({ type }) => type !== 'well');

test('four rows send four, which arrive with the next tick', () => {
  const played = match({ well: { board: Array(5).fill('#####.####'), queue: 'I' } }).play(keys('1', 'r!'));
  expect(own(played)).toEqual([{ type: 'attacked', player: '1', rows: 4 }]);
  expect(played.view.sides).toMatchObject({ 1: { sending: [4], sent: 4 }, 2: { waiting: [] } });
  expect(own(played.play(1))).toEqual([{ type: 'arrived', player: '2', rows: 4 }]);
  expect(played.view.sides).toMatchObject({ 1: { sending: [] }, 2: { waiting: [{ rows: 4, ticks: 19 }] } });
});

test("a seat's score is the rows that it sent, and a spectator's is the sum", () => {
  const { state } = primed([3, 1]).play(clear('1'), clear('1'), clear('2'));
  expect(versus.status(state, '1').score).toBe(4);
  expect(versus.status(state, '2').score).toBe(3);
  expect(versus.status(state).score).toBe(7);
});

test('a piece that gravity locks attacks too', () => {
  expect(own(primed([3]).play(1300))).toContainEqual({ type: 'attacked', player: '2', rows: 3 });
});

test('an attack cancels waiting garbage, oldest first and one for one', () => {
  const played = primed([3, 4]).play(clear('2'), clear('1'), 5, clear('1'), 1);
  // Seat 1 met 3 with 4, so seat 2 has 3 and 1 waiting.
  expect(played.view.sides[2].waiting).toEqual([
    { rows: 3, ticks: 14 },
    { rows: 1, ticks: 19 },
  ]);
  const partly = primed([2, 5, 1]).play(clear('1'), clear('1'), 1, clear('2'), clear('1'), 1);
  expect(partly.view.sides[2].waiting.map(({ rows }) => rows)).toEqual([5, 1]);
});

test('only what is left after cancelling is sent', () => {
  const played = primed([1, 4]).play(clear('1'), clear('2'), 1).play(clear('2'));
  expect(own(played)).toEqual([
    { type: 'cancelled', player: '2', rows: 1 },
    { type: 'attacked', player: '2', rows: 3 },
  ]);
});

test('garbage that was cancelled never rises', () => {
  const played = primed([3]).play(clear('1'), 20, clear('2'), 20, lock('2'));
  expect(holesOf(played, '2')).toEqual([]);
  expect(played.view.sides[2].waiting).toEqual([]);
});

test('of garbage that was partly cancelled, only the rest rises', () => {
  const played = primed([2, 3]).play(clear('1'), clear('1'), 20, clear('2'), lock('2'));
  expect(holesOf(played, '2')).toHaveLength(3);
});

test('attacks of the same tick cross, and neither cancels the other', () => {
  const { sides } = primed([3]).play(clear('1'), clear('2'), 1).view;
  expect(sides[1].waiting).toEqual([{ rows: 3, ticks: 19 }]);
  expect(sides[2].waiting).toEqual([{ rows: 3, ticks: 19 }]);
});

const weightless = { well: { rules: { gravity: null } } };

test.each([
  [10_799, 2],
  [10_800, 3],
  [11_999, 3],
  [12_000, 4],
])('after %i ticks an attack of 2 sends %i', (ticks, rows) => {
  expect(primed([2], weightless).play(ticks, clear('1')).view.sides[1].sent).toBe(rows);
});

test('a clear that sends nothing does not grow', () => {
  expect(primed([0], { marginTime: 0 }).play(clear('1')).view.sides[1].sent).toBe(0);
});

test('past 100 attacks, the later ones join the last, and no row is lost', () => {
  const played = primed([1], { well: { width: 4, board: [], queue: 'I'.repeat(250) } });
  const burst = keys('1', '!'.repeat(120));
  expect(played.play(burst).view.sides[1].sending).toEqual([...Array(99).fill(1), 21]);
  expect(played.play(1, burst, 1).view.sides[2].waiting.map(({ rows }) => rows)).toEqual([...Array(99).fill(1), 141]);
  expect(deserialize(versus, serialize(played.state))).toEqual(played.state);
});
