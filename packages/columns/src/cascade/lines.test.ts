import { expect, test } from 'vitest';
import { clearOnce, resolveCascade } from './resolve';

const LARGEST = Number.MAX_SAFE_INTEGER;

test.each([127, 128, 255, 256, 512, 2 ** 31, 2 ** 32, LARGEST])('three of kind %d are a line', (kind) => {
  expect(resolveCascade([[kind, kind, kind, 1]]).board).toEqual([[0, 0, 0, 1]]);
});

test.each([
  [255, 256, 257],
  [1, 257, 1],
  [1, 2 ** 32 + 1, 1],
  [LARGEST, LARGEST - 1, LARGEST],
])('kinds %d, %d and %d are no line', (...row) => {
  expect(resolveCascade([row]).waves).toEqual([]);
});

test('a board is not matched with what an earlier and larger one held', () => {
  clearOnce(Array.from({ length: 9 }, () => Array(9).fill(1)));
  expect(resolveCascade([[1], [1]]).waves).toEqual([]);
  expect(resolveCascade([[], []]).waves).toEqual([]);
  expect(resolveCascade([]).waves).toEqual([]);
});

test('a line in the last cells of the largest board is found', () => {
  const board = Array.from({ length: 256 }, () => Array(256).fill(0));
  board[255].fill(5, 253);
  expect(resolveCascade(board).waves[0].cleared).toEqual([253, 254, 255].map((x) => ({ x, y: 255, kind: 5 })));
});

test('a block that falls can complete a line that reaches below all that was cleared', () => {
  const { waves, board } = resolveCascade([
    [2, 0, 0],
    [1, 1, 1],
    [2, 3, 4],
    [2, 4, 3],
  ]);
  expect(waves.map(({ matches }) => matches[0].kind)).toEqual([1, 2]);
  expect(board.slice(2)).toEqual([
    [0, 3, 4],
    [0, 4, 3],
  ]);
});

test.each([1, 128, 254, 255, 256, 257])('inert kind %d never matches, and its neighbours in number do', (inert) => {
  const row = [inert, inert, inert, inert + 1, inert + 1, inert + 1, inert + 256, inert + 256, inert + 256];
  expect(clearOnce([row], { inert: [inert] }).board).toEqual([[inert, inert, inert, 0, 0, 0, 0, 0, 0]]);
});
