// Nothing floats between landings, so the board is one text for each column, from the floor up.
import { emptyGrid, type Grid, indexOf, lastRow } from '../cascade/grid';

export type Stacks = readonly string[];

/** A block's kind is its index here: 1 to 9 are regular, and 10 is evil. */
const MARKS = '.123456789E';
export const EVIL = 10;

const CODE_OF_ZERO = 0x30;

/** The kind of one block of a stack or a piece. */
export const kindAt = (blocks: string, at: number): number => Math.min(blocks.charCodeAt(at) - CODE_OF_ZERO, EVIL);

/** Reads rows that are drawn from top to bottom. Gaps close. */
export const stacksFromRows = (rows: readonly string[], width: number): string[] =>
  Array.from({ length: width }, (_, x) => rows.reduce((stack, row) => (row[x] === '.' ? stack : row[x] + stack), ''));

/** The rows from one height above the floor down to another, as text. */
export function rowsOf(stacks: Stacks, from: number, to: number): string[] {
  const rows: string[] = [];
  for (let level = from - 1; level >= to; level--) {
    let row = '';
    for (const stack of stacks) row += level < stack.length ? stack[level] : '.';
    rows.push(row);
  }
  return rows;
}

export const tallest = (stacks: Stacks): number => stacks.reduce((most, { length }) => Math.max(most, length), 0);

/** A grid of a board that is `height` tall, with only as many rows as `rows` from the floor up. */
export function gridOf(stacks: Stacks, height: number, rows: number): Grid {
  const grid = emptyGrid(stacks.length, rows, height - rows);
  stacks.forEach((stack, x) => {
    for (let level = 0; level < stack.length; level++)
      grid.cells[indexOf(grid, x, height - 1 - level)] = kindAt(stack, level);
  });
  return grid;
}

/** One column of a settled grid. */
export function stackIn(grid: Grid, x: number): string {
  let stack = '';
  for (let y = lastRow(grid); y >= grid.top; y--) {
    const kind = grid.cells[indexOf(grid, x, y)];
    if (kind === 0) break;
    stack += MARKS[kind];
  }
  return stack;
}
