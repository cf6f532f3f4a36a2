import assert from 'node:assert/strict';
import { type Block, type Board, resolveCascade } from 'stepcade/columns';
import { dice, type Runners, times } from '../measure';

const STEPS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
];

/** As one would first write it: mark every three in a row on nested arrays, remove them, let the rest fall. */
function plainResolve(input: Board) {
  const board = input.map((row) => row.slice());
  const waves: { cleared: Block[] }[] = [];
  while (true) {
    const marked = board.map((row) => row.map(() => false));
    for (let y = 0; y < board.length; y++) {
      for (let x = 0; x < board[y].length; x++) {
        for (const [dx, dy] of STEPS) {
          const kind = board[y][x];
          if (kind === 0 || board[y + dy]?.[x + dx] !== kind || board[y + 2 * dy]?.[x + 2 * dx] !== kind) continue;
          for (let step = 0; step < 3; step++) marked[y + step * dy][x + step * dx] = true;
        }
      }
    }
    const cleared: Block[] = [];
    for (let x = 0; x < board[0].length; x++) {
      let floor = board.length - 1;
      for (let y = floor; y >= 0; y--) {
        const kind = board[y][x];
        board[y][x] = 0;
        if (marked[y][x]) cleared.push({ x, y, kind });
        else if (kind !== 0) board[floor--][x] = kind;
      }
    }
    if (cleared.length === 0) return { board, waves };
    waves.push({ cleared });
  }
}

export function cascades(): Runners {
  const random = dice();
  const boards = times(2000, () => times(13, () => times(6, () => 1 + random.int(6))));
  for (const board of boards) assert.deepEqual(resolveCascade(board).board, plainResolve(board).board);
  // Each result goes into the count, so that the work cannot be optimised away.
  const over = (resolve: (board: Board) => { board: Board }) => () =>
    boards.reduce((count, board) => count + Math.sign(resolve(board).board.length), 0);
  return { stepcade: over(resolveCascade), 'a plain resolver': over(plainResolve) };
}
