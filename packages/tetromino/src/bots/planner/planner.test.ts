import { openStream, seedKey } from '@stepcade/core';
import { bcts, planner, srsPlus, tetromino } from '@stepcade/tetromino';
import { attackOf } from '@stepcade/tetromino/versus';
import { expect, test } from 'vitest';
import { game } from '../../play.fixture';

const guideline = (options, seed) => game({ preset: 'guideline', ...options }, seed);

const choiceIn = ({ state, view }) => planner()(view, tetromino.legalActions(state), openStream(seedKey(0), 'bot'));

/** The clears of the next pieces. */
function clearsOf(played, pieces) {
  return Array.from({ length: pieces }, () => played.play(choiceIn(played)).event('cleared') ?? []).flat();
}

test('it spins a T into a slot', () => {
  const played = guideline({
    board: ['####......', '###...####', '####.#####'],
    queue: 'TTOLJO',
    rules: { hold: false },
  });
  expect(clearsOf(played, 1)).toMatchObject([{ spin: 'full', rows: { length: 2 } }]);
});

test('it takes the I from the hold for a perfect clear', () => {
  const played = guideline({ board: Array(4).fill('#########.'), queue: 'SZSZSZ', hold: 'I' });
  expect(clearsOf(played, 1)).toMatchObject([{ perfect: true }]);
});

test('it looks through the preview for a perfect clear', () => {
  const played = guideline({ board: Array(2).fill('####......'), queue: 'JOJSZS', rules: { hold: false } });
  expect(clearsOf(played, 3).at(-1)).toMatchObject({ perfect: true });
});

test('it sends more than 0.6 rows a piece, even in a game too short to use all that it builds', () => {
  const sent = clearsOf(guideline({}, 1), 70).reduce((sum, clear) => sum + attackOf(clear), 0);
  expect(sent).toBeGreaterThan(0.6 * 70);
});

test('it digs down through garbage', () => {
  const played = guideline({ garbage: true });
  for (const hole of [2, 7, 0, 5]) played.play({ type: 'garbage', rows: 4, hole });
  played.hand(planner, 30);
  expect(played.view.over).toBe(false);
  expect(played.stack.length).toBeLessThan(10);
});

test('it keeps up with gravity that puts each piece on the stack at once', () => {
  const played = guideline({ level: 19 });
  for (let piece = 0; piece < 30; piece++) played.play(20).play(choiceIn(played));
  expect(played.view.lines).toBeGreaterThan(6);
});

test('with no preview it plays as bcts does', () => {
  const boardAfter = (bot) => game({ preset: 'research' }).hand(bot, 40).at(-1).board;
  expect(boardAfter(planner)).toEqual(boardAfter(bcts));
});

test('it waits out a delay', () => {
  const played = guideline({ rules: { entryDelay: 12 } }).play('!');
  expect(choiceIn(played)).toEqual({ type: 'tick', n: 12 });
});

test('it still chooses a placement when every one loses', () => {
  const played = guideline({ board: Array(20).fill('.########.'), queue: 'OOOOOO', rules: { hold: false } });
  expect(choiceIn(played).type).toBe('place');
});

test.each([
  { preset: 'egaint' },
  { preset: 'egaint', shapes: 'hard' },
  { preset: 'egaint', initialHeight: 8, hidden: true },
  { preset: 'egaint', rules: { previews: 3 } },
  { showNext: false },
  { width: 4 },
  { width: 30 },
  { height: 8 },
  { height: 60, board: Array(40).fill('####.#####') },
  { board: Array(23).fill('##......##') },
  { rules: { previews: 2, hold: false } },
  { rules: { previews: 14, softDrop: false } },
  { rules: { kicks: [] } },
  { rules: { kicks: srsPlus } },
])('with %j it plays legal placements, and lives', (options) => {
  const played = guideline(options);
  for (let piece = 0; piece < 8; piece++) {
    const choice = choiceIn(played);
    expect(tetromino.legalActions(played.state)).toContainEqual(choice);
    played.play(choice);
  }
  expect(played.view.over).toBe(false);
});
