import { pathTo, perft, placements, srsPlus, tetromino } from '@stepcade/tetromino';
import { expect, test } from 'vitest';
import { game, KEYS } from '../play.fixture';

const plus = (options) => game({ preset: 'guideline', rules: { kicks: srsPlus }, ...options });

test('a 180 turn is not in the rules of a table without half, even for a shape that does not turn', () => {
  expect(game({ preset: 'guideline', queue: 'T' }).refusal('f')).toBe('not-in-rules');
  expect(game({ preset: 'guideline', queue: 'O' }).refusal('f')).toBe('not-in-rules');
  expect(game().refusal('f')).toBe('not-in-rules');
});

test('it is listed only where the rules have it', () => {
  expect(tetromino.legalActions(plus().state)).toContainEqual(KEYS.f);
  expect(tetromino.legalActions(game({ preset: 'guideline', queue: 'O' }).state)).not.toContainEqual(KEYS.f);
});

test('in open space it does what two quarter turns do, in one event', () => {
  const flipped = plus({ queue: 'L' }).play('f');
  expect(flipped.view.piece).toEqual(plus({ queue: 'L' }).play('rr').view.piece);
  expect(flipped.events).toEqual([{ type: 'rotated', direction: '180', kick: { x: 0, y: 0 } }]);
});

test('on the floor it takes the first offset that fits, and costs one restart of the lock timer', () => {
  const resting = plus({ queue: 'T' }).play('v'.repeat(19), 10, 'f');
  expect(resting.event('rotated').kick).toEqual({ x: 0, y: -1 });
  expect(resting.view.piece).toMatchObject({ rotation: 2, rest: 0, restarts: 1 });
});

test('it is blocked where no offset fits', () => {
  const kicks = [{ cw: srsPlus[0].cw, half: Array(4).fill([[0, 0]]) }];
  expect(plus({ queue: 'T', rules: { kicks } }).play('v'.repeat(19)).refusal('f')).toBe('blocked');
});

test('a path takes it in place of two quarter turns', () => {
  const { view } = plus({ queue: 'T' });
  const upsideDown = placements(view).find(({ x, rotation }) => x === 4 && rotation === 2);
  expect(pathTo(view, upsideDown)).toEqual([KEYS.f, KEYS['!']]);
});

test('perft counts what placements lists, which 180 turns add to', () => {
  const board = ['###..#####', '###.######', '##..######', '###.######', '###...####', '###.######'];
  const listed = placements(plus({ board, queue: 'J' }).view).filter(({ hold }) => !hold);
  expect(perft('J', board, srsPlus)).toBe(listed.length);
  expect(perft('TJL', [], srsPlus)).toBeGreaterThan(perft('TJL'));
});

test('the I of SRS+ kicks alike to the left and the right', () => {
  const { cw, ccw } = srsPlus[1];
  const mirrored = (offsets) => offsets.map(([x, y]) => [0 - x, y]);
  expect([0, 3, 2, 1].map((rotation) => mirrored(ccw[rotation]))).toEqual(cw);
});
