import { game, tetromino } from '@stepcade/tetromino';
import { game as versus } from '@stepcade/tetromino/versus';
import { expect, test } from 'vitest';

test.each([
  ['Tetromino', game],
  ['Versus', versus],
])('%s has five bots, and enters the same three by default', (title, each) => {
  expect(each.title).toBe(title);
  expect(Object.keys(each.bots)).toEqual(['bcts', 'dellacherie', 'random', 'planner', 'dt10']);
  expect(each.defaultBots).toEqual(['bcts', 'dellacherie', 'random']);
});

test("a match's default cap lets bots play until its time is up", () => {
  expect(versus.maxActions * versus.pace).toBe(versus.engine.parseConfig({}).maxTicks);
});

test("the game's keys add a 180 turn on A, and a soft drop that repeats at once", () => {
  expect(game.keyMap.rotateHalf.keys).toEqual(['a']);
  expect(tetromino.parseAction(game.keyMap.rotateHalf.action)).toEqual({ type: 'rotate', direction: '180' });
  expect(game.keyMap.down).toMatchObject({ action: { type: 'softDrop' }, delay: 0, interval: 2 });
});
