// Cascades on nested arrays, for lines of three in four directions and nothing else. Nothing is read out of bounds.
import type { Block, Board } from 'stepcade/columns';

/** Marks the blocks that are in a line, by `y * width + x`, and says whether there are any. */
function markLines(board: Board, marked: boolean[]): boolean {
  const height = board.length;
  const width = board[0].length;
  let found = false;
  function mark(middle: number, stride: number): void {
    marked[middle - stride] = true;
    marked[middle] = true;
    marked[middle + stride] = true;
    found = true;
  }
  for (let y = 0; y < height; y++) {
    const row = board[y];
    for (let x = 0; x < width; x++) {
      const kind = row[x];
      if (kind === 0) continue;
      const at = y * width + x;
      const hasSides = x > 0 && x < width - 1;
      if (hasSides && row[x - 1] === kind && row[x + 1] === kind) mark(at, 1);
      if (y === 0 || y === height - 1) continue;
      const above = board[y - 1];
      const below = board[y + 1];
      if (above[x] === kind && below[x] === kind) mark(at, width);
      if (hasSides && above[x - 1] === kind && below[x + 1] === kind) mark(at, width + 1);
      if (hasSides && above[x + 1] === kind && below[x - 1] === kind) mark(at, width - 1);
    }
  }
  return found;
}

/** Takes out the marked blocks and their marks, lets the rest fall, and returns what it took. */
function clearMarked(board: number[][], marked: boolean[]): Block[] {
  const width = board[0].length;
  const cleared: Block[] = [];
  for (let x = 0; x < width; x++) {
    let floor = board.length - 1;
    for (let y = floor; y >= 0; y--) {
      const kind = board[y][x];
      if (kind === 0) continue;
      board[y][x] = 0;
      if (marked[y * width + x]) cleared.push({ x, y, kind });
      else board[floor--][x] = kind;
      marked[y * width + x] = false;
    }
  }
  return cleared;
}

export function resolveNested(input: Board) {
  const board = input.map((row) => row.slice());
  const marked = new Array<boolean>(board.length * board[0].length).fill(false);
  const waves: { cleared: Block[] }[] = [];
  while (markLines(board, marked)) waves.push({ cleared: clearMarked(board, marked) });
  return { board, waves };
}
