import { openReplay, recordReplay, serialize, verifyReplay } from '@stepcade/core';
import { versus } from '@stepcade/tetromino/versus';
import { expect, test } from 'vitest';
import { clear, holesOf, keys, lock, primed } from '../play.fixture';

test('garbage waits 20 ticks', () => {
  expect(holesOf(primed([3]).play(clear('1'), 19, lock('2')), '2')).toEqual([]);
  expect(holesOf(primed([3]).play(clear('1'), 20, lock('2')), '2')).toHaveLength(3);
});

test('with no delay, it still arrives only with the next tick', () => {
  expect(holesOf(primed([3], { garbageDelay: 0 }).play(clear('1'), lock('2')), '2')).toEqual([]);
  expect(holesOf(primed([3], { garbageDelay: 0 }).play(clear('1'), 1, lock('2')), '2')).toHaveLength(3);
});

test('it rises only when a piece locks without clearing', () => {
  const played = primed([0, 3]).play(clear('1'), clear('1'), 100, keys('2', 'h'), clear('2'));
  expect(holesOf(played, '2')).toEqual([]);
  expect(played.play(lock('2')).event('rose')).toEqual({ type: 'rose', player: '2', rows: 3 });
});

test('at most 8 rows rise a piece, and the rest keep their hole', () => {
  const played = primed([11]).play(clear('1'), 20, lock('2'));
  const [hole] = holesOf(played, '2');
  expect(holesOf(played, '2')).toEqual(Array(8).fill(hole));
  expect(played.view.sides[2].waiting).toEqual([{ rows: 3, ticks: 0 }]);
  expect(holesOf(played.play(lock('2')), '2')).toEqual(Array(11).fill(hole));
});

test('the cap is for all attacks together', () => {
  const played = primed([2], { garbageCap: 3 }).play(clear('1'), clear('1'), 20, lock('2'));
  expect(holesOf(played, '2')).toHaveLength(3);
});

const SEEDS = Array.from({ length: 60 }, (_, seed) => seed);

test('each attack draws its own hole, in any column', () => {
  const pairs = SEEDS.map((seed) => holesOf(primed([1], {}, seed).play(clear('1'), clear('1'), 20, lock('2')), '2'));
  expect(new Set(pairs.flat()).size).toBe(10);
  expect(pairs.filter(([first, second]) => first !== second).length).toBeGreaterThan(45);
});

test("a seat's holes are its own: they are not the other's, nor shifted by them", () => {
  const both = (seed) => primed([1], {}, seed).play(clear('1'), clear('2'), 20, lock('1'), lock('2'));
  const alone = (seed) => primed([1], {}, seed).play(clear('1'), 20, lock('2'));
  const holes = (play, seat) => SEEDS.flatMap((seed) => holesOf(play(seed), seat));
  expect(holes(both, '2')).toEqual(holes(alone, '2'));
  expect(holes(both, '2')).not.toEqual(holes(both, '1'));
});

test.each([
  [1, 420, 420],
  [0.25, 80, 130],
])('with a messiness of %d, the hole moves %i to %i times in 420', (messiness, least, most) => {
  const moves = SEEDS.flatMap((seed) => {
    const holes = holesOf(primed([8], { messiness }, seed).play(clear('1'), 20, lock('2')), '2');
    return holes.slice(1).filter((hole, row) => hole !== holes[row]);
  });
  expect(moves.length).toBeGreaterThanOrEqual(least);
  expect(moves.length).toBeLessThanOrEqual(most);
});

test.each([
  ['stays where it is', 3, 0],
  ['is lifted', 20, -1],
])('garbage neither duplicates nor loses the piece in play, which %s', (_name, rows, y) => {
  const options = { well: { queue: 'IJTSZLO' }, garbageCap: 20 };
  const calm = primed([0], options).play(clear('1'), 20, lock('2')).view.sides[2].well;
  const raised = primed([rows], options).play(clear('1'), 20, lock('2')).view.sides[2].well;
  expect(raised.piece).toMatchObject({ shape: 'J', y });
  expect(raised.next).toEqual(calm.next);
  expect([...raised.above, ...raised.board].join('').replace(/[.#]/g, '')).toBe('IIII');
});

test('garbage rises in an entry delay too', () => {
  const played = primed([3], { well: { rules: { entryDelay: 5 } } }).play(clear('1'), 20, lock('2'));
  expect(holesOf(played, '2')).toHaveLength(3);
  expect(played.play(5).view.sides[2].well.piece.shape).toBe('I');
});

test('a replay of a match is the same on second viewing', () => {
  const { config } = primed([3, 5], { messiness: 0.5 }).state;
  const actions = [clear('1'), clear('1'), { type: 'tick', n: 20 }, lock('2'), { type: 'tick', n: 9000 }].flat();
  const replay = recordReplay(versus, { seed: 3, config, actions, checkpointEvery: 1 });
  const { seek } = openReplay(versus, serialize(replay));
  const viewing = () => replay.actions.map((action, at) => serialize(versus.step(seek(at), action)));
  const first = viewing();
  expect(first.join()).toContain('"rose"');
  expect(viewing()).toEqual(first);
  expect(verifyReplay(versus, replay).ok).toBe(true);
});
