// The stack as bots judge it: one mask a column, with the floor at bit 0. Heights and holes then take a few
// operations a column, where the engine's rows take some for every row.
import { countBits, lowestBit, padded, type Rows, withoutLowestBit } from '../model/stack';

export type Columns = Int32Array;

/** The rows that a mask holds while it stays a small integer. */
export const MOST_ROWS = 30;

export function heightOf(column: number): number {
  return 32 - Math.clz32(column);
}

/** The height of column x. Beyond a wall it is as high as can be. */
export function heightAt(columns: Columns, x: number): number {
  return x < 0 || x >= columns.length ? MOST_ROWS : heightOf(columns[x]);
}

/** The height of the four columns that a piece can cover when it enters with its pivot at x. */
export function heightAround(columns: Columns, x: number): number {
  return heightOf(columns[x - 1] | columns[x] | columns[x + 1] | columns[x + 2]);
}

/** A mask of this many rows, from the floor up. */
export function lowestRows(count: number): number {
  return (1 << count) - 1;
}

/** The empty cells under a column's top. */
export function holesOf(column: number): number {
  return ~column & lowestRows(heightOf(column));
}

/** For each of a column's holes, the run of filled cells directly above it, summed. */
export function coverOf(column: number, holes: number): number {
  const runStarts = (holes << 1) & column;
  // Adding a run's lowest bit carries through the whole run, and clears it.
  return countBits(column & ~(column + runStarts));
}

/** The changes between filled and empty up a column, from the floor to the sky. */
export const stepsIn = (column: number): number => countBits(column ^ ((column << 1) | 1));

/** For each of these cells of a column, 1 plus the empty cells straight below it, summed. */
function depthsOf(cells: number, column: number): number {
  let sum = 0;
  for (let run = cells; run !== 0; run = (run >> 1) & ~column) sum += countBits(run);
  return sum;
}

/** The same for cells in the eight rows above a column's top, where nearly all wells are. It spares the loop. */
const OPEN_DEPTHS = Uint8Array.from({ length: 0x100 }, (_, cells) => depthsOf(cells, 0));

/** The depths of a column's empty cells that lie between two filled ones. */
export function wellsIn(left: number, column: number, right: number): number {
  const cells = left & right & ~column;
  const height = heightOf(column);
  const open = (cells >> height) & 0xff;
  return open << height === cells ? OPEN_DEPTHS[open] : depthsOf(cells, column);
}

/** Some cells of a column from a row up, to compare with a pattern, whose lowest cell is its last digit. */
export function cellsFrom(column: number, row: number, count: number): number {
  return (column >> row) & lowestRows(count);
}

export function cellAt(row: number): number {
  return 1 << row;
}

export function copyInto(target: Columns, source: Columns): void {
  for (let x = 0; x < source.length; x++) target[x] = source[x];
}

/** Rows to columns, or back. */
export function transposed(masks: ArrayLike<number>, length: number): number[] {
  const result = padded([], length);
  for (let at = 0; at < masks.length; at++) {
    for (let bits = masks[at]; bits !== 0; bits = withoutLowestBit(bits)) result[lowestBit(bits)] |= 1 << at;
  }
  return result;
}

export const columnsOf = (rows: Rows, width: number): Columns => Int32Array.from(transposed(rows, width));

export const rowsOf = (columns: Columns): Rows => transposed(columns, stackHeight(columns));

export function stackHeight(columns: Columns): number {
  let any = 0;
  for (let x = 0; x < columns.length; x++) any |= columns[x];
  return heightOf(any);
}

/** A mask of the rows that are filled in every column, or in every column but one. */
export function fullRows(columns: Columns, except = -1): number {
  let full = -1;
  for (let x = 0; x < columns.length; x++) if (x !== except) full &= columns[x];
  return full;
}

/** Takes the rows of a mask out, in place. */
export function removeRows(columns: Columns, rows: number): void {
  for (let left = rows; left !== 0; ) {
    const below = lowestRows(heightOf(left) - 1);
    for (let x = 0; x < columns.length; x++) columns[x] = (columns[x] & below) | ((columns[x] >> 1) & ~below);
    left &= below;
  }
}
