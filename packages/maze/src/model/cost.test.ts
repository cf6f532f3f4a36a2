import { maze } from '@stepcade/maze';
import { describe, expect, test } from 'vitest';

const STEER = { type: 'steer', direction: 'left' };
const tick = (n) => ({ type: 'tick', n });

/** An open square with two monsters, in which the eater covers a tile in 4 ticks and a monster in 8. */
function stateOf(side, options) {
  const rows = ['P.GG'.padEnd(side, '.'), ...Array(side - 1).fill('.'.repeat(side))];
  const speeds = { eater: 250, monster: 125, edible: 50 };
  return maze.init(1, { layout: rows.join('\n'), speeds, speedUp: { percent: 0 }, ...options });
}

const COPY = 1 + 2 * 0.25;
const MANY = 100_000;
const tickCostOf = (side, options) => (maze.cost(stateOf(side, options), tick(MANY)) - COPY) / MANY;

const CHOICE = 1.5 + 2 * 0.06;
const WITHOUT_MEALS = 0.5 + 2 * 0.25 + (2 / 8) * CHOICE;

test('steering pays for copying the monsters', () => {
  expect(maze.cost(stateOf(10), STEER)).toBe(Math.ceil(COPY));
  expect(maze.cost(maze.init(1, { layout: 'P.GGGGGGGG' }), STEER)).toBe(3);
});

test('once the game is over, anything costs one unit', () => {
  expect(maze.cost({ ...stateOf(10), lives: 0 }, tick(1000))).toBe(1);
});

describe('a tick', () => {
  test('with no count is one tick', () => {
    expect(maze.cost(stateOf(10), { type: 'tick' })).toBe(3);
  });

  test('pays for each monster, and for its choice on each tile', () => {
    expect(tickCostOf(10, { demo: true })).toBeCloseTo(WITHOUT_MEALS, 4);
  });

  test('pays for the faster of their two speeds, at the last level', () => {
    const faster = WITHOUT_MEALS + (2 / 8) * CHOICE;
    expect(tickCostOf(10, { demo: true, speeds: { monster: 50, edible: 250 } })).toBeCloseTo(faster, 4);
    expect(tickCostOf(10, { demo: true, speedUp: { percent: 1, mostPercent: 200 } })).toBeCloseTo(faster, 4);
  });

  test('pays for copying the candies at each meal', () => {
    expect(tickCostOf(50) - WITHOUT_MEALS).toBeCloseTo((2500 * 0.0001) / 4, 4);
  });

  test("pays for the hunters' searches only in a maze that is too large to remember them", () => {
    const huntersOf = (side, speeds) => tickCostOf(side, { brains: ['hunter'], speeds }) - tickCostOf(side, { speeds });
    expect(huntersOf(44, { eater: 100, monster: 250 })).toBe(0);
    expect(huntersOf(45, { eater: 100, monster: 250 })).toBeCloseTo((45 * 45 * 0.06) / 10, 4);
  });
});
