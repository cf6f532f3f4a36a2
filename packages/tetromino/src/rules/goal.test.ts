import { deserialize } from '@stepcade/core';
import { bcts, tetromino } from '@stepcade/tetromino';
import { expect, test } from 'vitest';
import { game } from '../play.fixture';

const aiming = (goal, options) => game({ preset: 'guideline', goal, ...options });

test('a sprint ends with the clear that reaches its rows, and tells how long it took', () => {
  const sprint = aiming({ lines: 1 }, { board: ['###....###'], queue: 'I' }).play(75);
  expect(sprint.view).toMatchObject({ ticks: 75, goalMet: false, over: false });
  expect(sprint.play('!').events.at(-1)).toEqual({ type: 'gameOver', cause: 'goal' });
  expect(sprint.play(10).view).toMatchObject({ ticks: 75, goalMet: true, over: true });
});

test('a sprint of 40 rows goes on until then, and no further', () => {
  const sprint = aiming({ lines: 40 });
  expect(sprint.hand(bcts, 200).at(-1).lines).toBeLessThan(40);
  expect(sprint.view.lines).toBeGreaterThanOrEqual(40);
  expect(sprint.view.goalMet).toBe(true);
});

test('a game that ends within a long tick counts the ticks up to its end', () => {
  // 19 rows of 10 ticks each, and 30 ticks of rest.
  const rules = { gravity: { unit: 'ticksPerRow', levels: [10] } };
  expect(aiming({ lines: 1 }, { board: ['###....###'], queue: 'I', rules }).play(5000).view.ticks).toBe(19 * 10 + 30);
});

test('an ultra ends on its last tick, however many more pass', () => {
  expect(aiming({ ticks: 100 }).play(99).view.over).toBe(false);
  const ultra = aiming({ ticks: 100 }).play(5000);
  expect(ultra.events.at(-1)).toEqual({ type: 'gameOver', cause: 'goal' });
  expect(ultra.view).toMatchObject({ ticks: 100, goalMet: true, over: true });
});

test('an ultra can end in a delay', () => {
  const { view } = aiming({ ticks: 5 }, { rules: { entryDelay: 10 } }).play('!', 10);
  expect(view).toMatchObject({ ticks: 5, goalMet: true, over: true, delay: null });
});

test('a game that is lost first has not met its goal', () => {
  const lost = aiming({ ticks: 200_000 }).play(200_000);
  expect(lost.view).toMatchObject({ goalMet: false, over: true });
  expect(lost.view.ticks).toBeLessThan(200_000);
});

test('without a goal, no ticks are counted', () => {
  expect(game().play(10).view).toMatchObject({ ticks: null, goalMet: false });
});

test('the drawing shows the time and the end', () => {
  expect(tetromino.render(aiming({ ticks: 3900 }).play(3900).view)).toMatch(/Time {2}1:05.*Goal met/s);
});

test.each([
  [{}, 'goal: give one of lines, ticks and perfect'],
  [{ lines: 40, ticks: 7200 }, 'goal: give one of lines, ticks and perfect'],
  [{ ticks: 0 }, 'goal.ticks: expected an integer from 1 up'],
  [{ score: 5 }, 'goal.score: unknown name'],
])('the goal %j is refused', (goal, message) => {
  expect(() => aiming(goal)).toThrow(message);
});

test.each([
  ['ticks but no goal', undefined, { ticks: 3 }, 'table.ticks'],
  ['a goal but no ticks', { lines: 4 }, { ticks: undefined }, 'table.ticks'],
  ['ticks past its goal', { ticks: 4 }, { ticks: 5 }, 'table.ticks'],
  ['a piece in play after its goal', { lines: 4 }, { lines: 4 }, 'the goal would have ended the game'],
])('a save with %s is refused', (_name, goal, change, message) => {
  const { state } = aiming(goal);
  const save = JSON.stringify({ ...state, table: { ...state.table, ...change } });
  expect(() => deserialize(tetromino, save)).toThrow(message);
});
