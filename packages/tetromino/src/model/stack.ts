// The stack as bit masks: one number a row, column x at bit x, from the floor up to its highest cell and no further.
import type { Orientation, Well } from './well';

export type Rows = readonly number[];

export const fullRow = (well: Well): number => (1 << well.width) - 1;

/** Turns a y into an index among the rows, and back. */
export const flip = (well: Well, y: number): number => well.height - 1 - y;

function bitCounts(): Uint8Array {
  const counts = new Uint8Array(0x1_0000);
  for (let bits = 1; bits < counts.length; bits++) counts[bits] = counts[bits >> 1] + (bits & 1);
  return counts;
}

/** A look-up is short enough for the compiler to inline it everywhere, and a bot counts a dozen times a placement. */
const BIT_COUNTS = bitCounts();

export const countBits = (bits: number): number => BIT_COUNTS[bits & 0xffff] + BIT_COUNTS[bits >>> 16];

/** The index of the lowest bit that is set. */
export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export const withoutLowestBit = (bits: number): number => bits & (bits - 1);

/** Whether a piece with its pivot at x, y is within the walls, floor and ceiling, and clear of the stack. */
export function fits(well: Well, rows: Rows, piece: Orientation, x: number, y: number): boolean {
  const column = x + piece.left;
  const base = well.height - 1 - y - piece.bottom;
  if (column < 0 || x + piece.right >= well.width || base < 0 || y + piece.top < well.ceiling) return false;
  return base >= rows.length || !overlaps(rows, piece.masks, column, base);
}

function overlaps(rows: Rows, masks: Rows, column: number, base: number): boolean {
  const count = Math.min(masks.length, rows.length - base);
  for (let row = 0; row < count; row++) if (rows[base + row] & (masks[row] << column)) return true;
  return false;
}

/** The y at which a piece that fits at x, y comes to rest when it falls straight down. */
export function landingY(well: Well, rows: Rows, piece: Orientation, x: number, y: number): number {
  let base = Math.min(flip(well, y + piece.bottom), rows.length);
  while (base > 0 && !overlaps(rows, piece.masks, x + piece.left, base - 1)) base--;
  return flip(well, base) - piece.bottom;
}

/** Every place in row y where the piece fits, as a mask of the columns that its left edge can be in. */
export function freeColumns(well: Well, rows: Rows, piece: Orientation, y: number): number {
  const { cells } = piece;
  const base = flip(well, y + piece.bottom);
  if (base < 0 || y + piece.top < well.ceiling) return 0;
  let blocked = 0;
  for (let at = 0; at < cells.length; at++) {
    const row = base + piece.bottom - cells[at].y;
    if (row < rows.length) blocked |= rows[row] >> (cells[at].x - piece.left);
  }
  return (fullRow(well) >> (piece.right - piece.left)) & ~blocked;
}

/** Whether a cell is part of the stack, a wall or the floor. */
export function isSolid(well: Well, rows: Rows, x: number, y: number): boolean {
  const row = flip(well, y);
  return x < 0 || x >= well.width || row < 0 || (row < rows.length && ((rows[row] >> x) & 1) === 1);
}

/** A copy that is at least this long, made in one go: growing a sliced list would allocate it twice. */
export function padded(numbers: readonly number[], length: number): number[] {
  const result = new Array<number>(Math.max(length, numbers.length));
  for (let at = 0; at < numbers.length; at++) result[at] = numbers[at];
  for (let at = numbers.length; at < length; at++) result[at] = 0;
  return result;
}

/** A copy of the rows with the piece in them. */
export function withPiece(well: Well, rows: Rows, piece: Orientation, x: number, y: number): number[] {
  const { masks, left, bottom } = piece;
  const base = flip(well, y + bottom);
  const result = padded(rows, base + masks.length);
  for (let row = 0; row < masks.length; row++) result[base + row] |= masks[row] << (x + left);
  return result;
}

/** Takes the full rows out, in place, and the empty ones that this leaves on top. */
export function removeFullRows(well: Well, rows: number[]): void {
  const full = fullRow(well);
  let kept = 0;
  for (let row = 0; row < rows.length; row++) if (rows[row] !== full) rows[kept++] = rows[row];
  while (kept > 0 && rows[kept - 1] === 0) kept--;
  while (rows.length > kept) rows.pop();
}

/** Reads rows that are drawn from top to bottom, with `.` for an empty cell. */
export function rowsFromText(board: readonly string[]): number[] {
  // The rows above the stack are most of a board, and all the same.
  let top = 0;
  while (top < board.length && ((top > 0 && board[top] === board[0]) || maskOf(board[top]) === 0)) top++;
  const rows = new Array<number>(board.length - top);
  for (let row = 0; row < rows.length; row++) rows[row] = maskOf(board[board.length - 1 - row]);
  return rows;
}

function maskOf(text: string): number {
  let mask = 0;
  for (let x = 0; x < text.length; x++) mask |= Number(text.charCodeAt(x) !== 0x2e) << x;
  return mask;
}

export const areEqual = (a: readonly number[], b: readonly number[]): boolean =>
  a.length === b.length && a.every((mask, at) => mask === b[at]);
