import { tetromino } from '@stepcade/tetromino';
import { describe, expect, test } from 'vitest';
import { game, KEYS } from '../play.fixture';

const PLACE = { type: 'place', x: 4, y: 19, rotation: 0 };
const tick = (n) => ({ type: 'tick', n });
const costOf = (options, action) => tetromino.cost(tetromino.init(1, options), action);

const LOCK = 6;
const FILL = 12;
/** Twice the cells of the largest preset's well, with the 20 rows above it. */
const DOUBLE = { width: 20, height: 24 };

const kicks = (count) => Array(4).fill(Array.from({ length: count }, (_, x) => [x % 3, Math.floor(x / 3)]));

test.each([
  ['a key', KEYS['<'], 1],
  ['a hard drop', KEYS['!'], LOCK],
  ['a hold', KEYS.h, LOCK],
  ['a placement', PLACE, LOCK + FILL],
  ['three rows of garbage', { type: 'garbage', rows: 3, hole: 0 }, LOCK + 15],
])('%s has its cost under each preset', (_, action, cost) => {
  for (const preset of ['egaint', 'guideline', 'research']) expect(costOf({ preset }, action)).toBe(cost);
});

test('once the game is over, anything costs one unit', () => {
  const { state } = game().play(tick(200_000));
  expect(tetromino.cost(state, PLACE)).toBe(1);
});

describe('a placement', () => {
  test('pays for the square of the size of the well', () => {
    expect(costOf(DOUBLE, PLACE)).toBe(LOCK + 4 * FILL);
  });

  test('pays for the longest list of kicks, as a key does', () => {
    const options = { rules: { kicks: [{ cw: kicks(1), ccw: kicks(10) }] } };
    expect(costOf(options, PLACE)).toBe(LOCK + 2 * FILL);
    expect(costOf(options, KEYS.r)).toBe(2);
  });

  test('pays half as much again for the kicks of a 180 turn', () => {
    const table = [{ cw: kicks(5) }, { shapes: 'T', cw: kicks(5), half: kicks(5) }];
    expect(costOf({ rules: { kicks: table } }, PLACE)).toBe(LOCK + 1.5 * FILL);
  });

  test('pays for the cells of the largest shape', () => {
    const shapes = [
      { letter: 'A', rows: ['@'] },
      { letter: 'B', rows: ['##@##', '#####'] },
    ];
    expect(costOf({ rules: { shapes } }, PLACE)).toBe(LOCK + 2 * FILL);
  });

  test('among hidden blocks pays for trying each position with each kick, and a key for reading the stack', () => {
    const hidden = { ...DOUBLE, hidden: true, initialHeight: 1, rules: { kicks: [{ cw: kicks(10) }] } };
    expect(costOf(hidden, PLACE)).toBe(LOCK + 8 * FILL + 6 * 880 * 2);
    expect(costOf(hidden, KEYS['<'])).toBe(880 / 16);
  });
});

describe('ticks', () => {
  const falling = (unit, levels) => ({ rules: { gravity: { unit, levels } } });
  const slow = falling('ticksPerRow', [64, 8, 16]);

  test('cost one unit without gravity', () => {
    expect(costOf({ preset: 'research' }, tick(1000))).toBe(1);
  });

  test('pay for a fall and a lock at each pull of the fastest level', () => {
    expect(costOf(slow, tick(800))).toBe(1 + 100 * (1 + LOCK));
    expect(costOf(falling('subrowsPerTick', [1024, 8192]), tick(800))).toBe(1 + 100 * (1 + LOCK));
  });

  test('pay for one pull each at most, and a tick with no count is one', () => {
    expect(costOf(falling('subrowsPerTick', [20 * 65_536]), { type: 'tick' })).toBe(1 + 1 + LOCK);
  });

  test('pay more for a fall in a larger well', () => {
    expect(costOf({ ...DOUBLE, ...slow }, tick(800))).toBe(1 + 100 * (2 + LOCK));
  });

  test('with a lock delay pay for one lock in each', () => {
    const rules = { ...slow.rules, lockDelay: { ticks: 32, restarts: 0 } };
    expect(costOf({ rules }, tick(800))).toBe(1 + 100 + 25 * LOCK);
  });
});
