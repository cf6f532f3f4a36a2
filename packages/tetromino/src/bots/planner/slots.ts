// Places that a T can spin into. They are told by their outline, which is far cheaper than searching for them.
import { countBits } from '../../model/stack';
import { type Columns, cellAt, cellsFrom, fullRows, heightOf, removeRows } from '../columns';

const NONE = -1;

/**
 * Spins a T into a slot, and returns the rows that this clears, or null if there is no slot. A spin of two rows or more
 * is left played, so that the stack is judged as it will be and the slot's roof does not count against it.
 */
export function spinIntoSlot(columns: Columns, kicks: boolean): number | null {
  let most = NONE;
  for (let x = 1; x < columns.length - 1 && most < 2; x++) {
    const left = heightOf(columns[x - 1]);
    const middle = heightOf(columns[x]);
    const right = heightOf(columns[x + 1]);
    if (left === right) continue;
    const side = left > right ? -1 : 1;
    const open = Math.min(left, right);
    if (middle < open) most = Math.max(most, spinFlat(columns, x, open, side));
    else if (kicks && middle >= 3) most = Math.max(most, spinUpright(columns, x, middle - 2, side));
  }
  return most === NONE ? null : most;
}

/**
 * A T with its centre at x in this row, and the roof on this side:
 *
 *     #..
 *     TTT
 *     #T#
 */
function spinFlat(columns: Columns, x: number, row: number, side: number): number {
  if (cellsFrom(columns[x + side], row - 1, 3) !== 0b101) return NONE;
  return spin(columns, x, cellAt(row - 1) | cellAt(row), cellAt(row), cellAt(row));
}

/**
 * A T that is kicked two rows down, with its stem at x in this row, and the roof on this side:
 *
 *     #...
 *     ....
 *     T#
 *     TT
 *     T
 */
function spinUpright(columns: Columns, x: number, row: number, side: number): number {
  if (cellsFrom(columns[x + side], row - 1, 5) !== 0b10000 || cellsFrom(columns[x], row, 1) !== 0) return NONE;
  // The T gets under the roof by sliding in, or by a kick off a wall.
  const beyond = x - 2 * side;
  const approach = beyond < 0 || beyond >= columns.length ? 0b11 : cellsFrom(columns[beyond], row + 2, 2);
  if (approach !== 0b00 && approach !== 0b11) return NONE;
  const back = cellAt(row - 1) | cellAt(row) | cellAt(row + 1);
  const rows = side < 0 ? spin(columns, x, cellAt(row), back, 0) : spin(columns, x, cellAt(row), 0, back);
  return rows >= 2 ? rows : NONE;
}

/** Fills cells in column x and its neighbours, and takes them out again unless they clear two rows. */
function spin(columns: Columns, x: number, middle: number, left: number, right: number): number {
  toggle(columns, x, middle, left, right);
  const full = fullRows(columns);
  const rows = countBits(full);
  if (rows >= 2) removeRows(columns, full);
  else toggle(columns, x, middle, left, right);
  return rows;
}

function toggle(columns: Columns, x: number, middle: number, left: number, right: number): void {
  columns[x - 1] ^= left;
  columns[x] ^= middle;
  columns[x + 1] ^= right;
}
