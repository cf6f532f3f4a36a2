// A board as one flat list, with an empty column on its right and an empty row below. A run or a group then ends at
// the edge as it does at a gap, and no scan has to check its bounds.
import { describe, tooLarge } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';

/**
 * A match-three board, as `board[y][x]` from the top left: up to 256 rows, all of one length up to 256.
 *
 * 0 is an empty cell. Any integer from 1 up is a *kind* of block, such as a red gem or a crate. A kind is a colour of
 * its own, unless {@link CascadeOptions} gives it another role.
 *
 * @category Match-three
 */
export type Board = readonly (readonly number[])[];

/**
 * A position on a {@link Board}.
 *
 * @category Cascade results
 */
export interface Cell {
  /** The column, from 0 at the left. */
  readonly x: number;
  /** The row, from 0 at the top. */
  readonly y: number;
}

/**
 * A block and its position.
 *
 * @category Cascade results
 */
export interface Block extends Cell {
  /** Its number on the {@link Board}. */
  readonly kind: number;
}

/**
 * A block that fell straight down.
 *
 * @category Cascade results
 */
export interface Fall {
  /** Its column. */
  readonly x: number;
  /** The row where it started. */
  readonly from: number;
  /** The row where it came to rest. */
  readonly to: number;
  /** Its number on the {@link Board}. */
  readonly kind: number;
}

export interface Grid {
  readonly width: number;
  readonly height: number;
  /** The y of the first row. A game that lets blocks stand above its well counts those rows as negative. */
  readonly top: number;
  readonly cells: number[];
  /** Of a board that was read, the lowest row that had a gap then. A full one has none, and need not be settled. */
  lowestGap?: number;
}

export const LONGEST_SIDE = 256;

/** Copying these is faster than filling a new list, and gives one that V8 knows to have no holes. */
const zeros: number[] = [];

export function emptyGrid(width: number, height: number, top = 0): Grid {
  const size = (width + 1) * (height + 1) + 1;
  while (zeros.length < size) zeros.push(0);
  return { width, height, top, cells: zeros.slice(0, size) };
}

export const indexOf = ({ width, top }: Grid, x: number, y: number): number => (y - top) * (width + 1) + x;

export const lastRow = ({ top, height }: Grid): number => top + height - 1;

export function blockAt({ width, top, cells }: Grid, index: number): Block {
  const row = (index / (width + 1)) | 0;
  return { x: index - row * (width + 1), y: row + top, kind: cells[index] };
}

function requireList(value: unknown, path: string, items: string): void {
  if (!Array.isArray(value)) fail('invalid-argument', path, `expected a list of ${items}, got ${describe(value)}`);
  if (value.length > LONGEST_SIDE)
    tooLarge(`The board has ${value.length} ${items}; the limit is ${LONGEST_SIDE}`, path);
}

export function readBoard(board: Board): Grid {
  requireList(board, 'board', 'rows');
  if (board.length > 0) requireList(board[0], 'board[0]', 'columns');
  const grid = emptyGrid(board[0]?.length ?? 0, board.length);
  const { width, height, cells } = grid;
  grid.lowestGap = -1;
  for (let y = 0; y < height; y++) {
    const row = board[y];
    if (!Array.isArray(row) || row.length !== width) {
      fail('invalid-argument', `board[${y}]`, `expected ${width} columns in row ${y}, got ${describe(row)}`);
    }
    for (let x = 0; x < width; x++) {
      const kind = row[x];
      if (!Number.isSafeInteger(kind) || kind < 0) {
        const problem = `expected an integer from 0 up in row ${y}, column ${x}, got ${describe(kind)}`;
        fail('invalid-argument', `board[${y}][${x}]`, problem);
      }
      // -0 becomes 0, and a kind that V8 holds as a double becomes a small integer, which keeps the grid fast.
      cells[y * (width + 1) + x] = Math.abs(kind);
      if (kind === 0) grid.lowestGap = y;
    }
  }
  return grid;
}

export function writeBoard({ width, height, cells }: Grid): number[][] {
  const board = new Array<number[]>(height);
  for (let y = 0; y < height; y++) {
    const row = new Array<number>(width);
    for (let x = 0; x < width; x++) row[x] = cells[y * (width + 1) + x];
    board[y] = row;
  }
  return board;
}

/** Lets the blocks fall as far as they can, given no gap below row `bottom`. Lists the falls if asked. */
export function settleGrid(grid: Grid, bottom: number, listsFalls: boolean): Fall[] | undefined {
  const { width, top, cells } = grid;
  const falls: Fall[] | undefined = listsFalls ? [] : undefined;
  const up = width + 1;
  for (let x = 0; x < width; x++) {
    let floor = indexOf(grid, x, bottom);
    while (floor >= 0 && cells[floor] !== 0) floor -= up;
    for (let at = floor - up; at >= 0; at -= up) {
      const kind = cells[at];
      if (kind === 0) continue;
      cells[floor] = kind;
      cells[at] = 0;
      falls?.push({ x, from: (at - x) / up + top, to: (floor - x) / up + top, kind });
      floor -= up;
    }
  }
  return falls;
}

export function cellAt(grid: Grid, index: number): Cell {
  const { x, y } = blockAt(grid, index);
  return { x, y };
}
