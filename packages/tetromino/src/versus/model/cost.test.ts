import { tetromino } from '@stepcade/tetromino';
import { versus } from '@stepcade/tetromino/versus';
import { expect, test } from 'vitest';
import { keys, match } from '../play.fixture';

const tick = (n) => ({ type: 'tick', n });
const soloCost = (action) => tetromino.cost(tetromino.init(1, { preset: 'guideline' }), action);

const [DROP] = keys('1', '!');
const [KEY] = keys('1', '<');
const PLACE = { type: 'input', player: '1', input: { type: 'place', x: 4, y: 19, rotation: 0 } };
const ROW = soloCost({ type: 'garbage', rows: 1, hole: 0 });

/** The rows of garbage that an action pays for, while so many wait for seat 1, and seat 2 is sending more. */
function rowsPaidFor(action, waiting, sending = []) {
  const { state } = match();
  const sides = {
    1: { ...state.sides[1], waiting: waiting.map((rows) => ({ rows })) },
    2: { ...state.sides[2], sending },
  };
  return (versus.cost({ ...state, sides }, action) - versus.cost(state, action)) / ROW;
}

test.each([KEY, DROP, PLACE])('an input costs a unit more than in the solo game', (action) => {
  expect(versus.cost(match().state, action)).toBe(1 + soloCost(action.input));
});

test('ticks cost two units each, and twice what they do in each well', () => {
  expect(versus.cost(match().state, tick(100))).toBe(200 + 4 * soloCost(tick(100)));
  expect(versus.cost(match().state, { type: 'tick' })).toBe(2 + 4 * soloCost(tick(1)));
});

test('ticks past the end of the match are free', () => {
  const { state } = match({ maxTicks: 50 }).play(tick(40));
  expect(versus.cost(state, tick(1000))).toBe(versus.cost(state, tick(10)));
});

test('once the match is over, anything costs one unit', () => {
  const { state } = match({ maxTicks: 5 }).play(tick(5));
  expect(versus.cost(state, DROP)).toBe(1);
});

test('an input that locks pays for the garbage that waits or is on its way, up to the cap', () => {
  expect(rowsPaidFor(DROP, [1, 2], [3])).toBe(6);
  expect(rowsPaidFor(PLACE, [20])).toBe(8);
  expect(rowsPaidFor(KEY, [20])).toBe(0);
});

test('ticks pay for the cap at each, up to what fills the well', () => {
  expect(rowsPaidFor(tick(2), [100])).toBe(16);
  expect(rowsPaidFor(tick(60), [100])).toBe(40);
});
