import { columns } from '@stepcade/columns';
import { describe, expect, test } from 'vitest';

const DROP = { type: 'place', column: 2, turns: 0 };
const tick = (n) => ({ type: 'tick', n });
const costOf = (config, action) => columns.cost(columns.init(1, config), action);

/** Three passes over 6 by 16 cells, and the falls of three blocks down 13 rows. */
const LANDING = 3 + (3 * 96) / 40 + 39 / 30;

test.each([{ type: 'move', direction: 'left' }, { type: 'rotate' }, tick(1)])('%j costs one unit', (action) => {
  expect(costOf({}, action)).toBe(1);
});

test('a landing pays for the cascade that will remove its blocks', () => {
  expect(costOf({}, DROP)).toBeCloseTo(LANDING);
});

test('each cell past the hundredth counts four times', () => {
  expect(costOf({ width: 7 }, DROP) - LANDING).toBeCloseTo((3 * (4 + 4 * 12)) / 40);
});

test('with a longer minimum every cell does, but there are fewer passes', () => {
  expect(costOf({ minimum: 6 }, DROP)).toBeCloseTo(3 + (2.5 * 4 * 96) / 40 + 39 / 30);
});

describe('a tick', () => {
  const config = { ticksPerRow: [50, 10] };
  const landingsIn = (n) => (costOf(config, tick(n)) - n / 40) / LANDING;
  const firstLanding = Array.from({ length: 200 }, (_, n) => n).find((n) => n > 40 && landingsIn(n) > 0.5);

  test('pays for a landing from when one could come at the fastest level', () => {
    expect(firstLanding).toBeGreaterThanOrEqual(120);
    expect(firstLanding).toBeLessThanOrEqual(140);
    expect(landingsIn(firstLanding)).toBeCloseTo(1);
  });

  test('pays for landings ever closer together, down to one for each pull', () => {
    expect(landingsIn(2100) - landingsIn(2000)).toBeCloseTo(10);
  });
});

describe('on a vast board', () => {
  const vast = (row, rows) => ({ width: 200, height: 200, board: Array(rows).fill(row) });
  const extraOf = (config, action) => costOf(config, action) - costOf({ ...config, board: [] }, action);
  const checked = (rows) => ({
    ...vast('', 0),
    board: Array.from({ length: rows }, (_, y) => ['1234', '3412'][y % 2].repeat(50)),
  });

  test('a landing that could bring down over a million blocks pays heavily for each', () => {
    expect(extraOf(checked(101), DROP)).toBeCloseTo((30 * 200 * 101 * 101) / 2);
  });

  test('one that could bring down a million pays nothing more', () => {
    expect(extraOf(checked(100), DROP)).toBe(0);
  });

  test('blocks that never match bring nothing down', () => {
    expect(extraOf(vast('E'.repeat(200), 101), DROP)).toBe(0);
  });

  test('nor does a tick in which nothing can land', () => {
    expect(costOf(checked(101), tick(1))).toBe(1);
  });
});
