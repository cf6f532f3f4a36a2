import { placements, tetromino } from '@stepcade/tetromino';
import { expect, test } from 'vitest';
import { rowsFromText } from '../../model/stack';
import { game } from '../../play.fixture';
import { columnsOf, rowsOf } from '../columns';
import { spinIntoSlot } from './slots';

const mirrored = (board) => board.map((row) => [...row].reverse().join(''));

/** The engine's own best T-spin: the rows that it clears, and the stack that it leaves. */
function bestSpin(board) {
  const { state, view } = game({ preset: 'guideline', board, queue: 'T', rules: { hold: false } });
  const spins = placements(view).filter(({ spin }) => spin === 'full');
  const views = spins.map((place) => tetromino.view(tetromino.step(state, place).state));
  return views.sort((a, b) => b.lines - a.lines)[0];
}

const CASES = [
  ['a double', 2, ['####......', '###...####', '####.#####']],
  ['a single', 1, ['####......', '###...###.', '####.#####']],
  ['an unfilled slot', 0, ['####......', '###...###.', '####.####.']],
  ['a triple', 3, ['###.......', '##........', '##.#######', '##..######', '##.#######']],
  ['a double that needs the same kick', 2, ['###.......', '##........', '##.#######', '##..######', '##..######']],
];

test.each(
  CASES.flatMap(([name, rows, board]) => [
    [name, rows, board],
    [`${name}, mirrored,`, rows, mirrored(board)],
  ]),
)('%s clears %i, as it does in the engine', (_, rows, board) => {
  const columns = columnsOf(rowsFromText(board), 10);
  const spun = bestSpin(board);
  expect(spinIntoSlot(columns, true)).toBe(rows);
  expect(spun.lines).toBe(rows);
  expect(rowsOf(columns)).toEqual(rowsFromText(rows >= 2 ? spun.board : board));
});

test('a notch without a roof is no slot', () => {
  expect(spinIntoSlot(columnsOf(rowsFromText(['###...####', '####.#####']), 10), true)).toBeNull();
});

test('a triple is no slot without kicks', () => {
  expect(spinIntoSlot(columnsOf(rowsFromText(CASES[3][2]), 10), false)).toBeNull();
});
