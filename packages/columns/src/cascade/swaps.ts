import { isLoose } from './gravity';
import { type Board, type Cell, cellAt, type Grid, readBoard } from './grid';
import { firstInPlay } from './matches';
import type { CascadeOptions, Rules } from './options';
import { createProbe } from './probe';
import { readOptions } from './read-options';

/** Two side neighbours. `from` is the left or the upper one. */
export interface Swap {
  readonly from: Cell;
  readonly to: Cell;
}

/**
 * Each swap of side neighbours that makes a match, once, in reading order. Both must be blocks that can move: no gap,
 * hole, fixed block or hidden cell. They differ in colour, and one
 * of them ends up in a match. With no swap, a swapping game is stuck.
 *
 * @param options - As for {@link resolveCascade}. Most swapping games want `directions: ['horizontal', 'vertical']`.
 *
 * @example
 * ```ts
 * import { findSwaps } from 'stepcade/columns';
 *
 * console.log(findSwaps([[1, 1, 2, 1]])); // [ { from: { x: 2, y: 0 }, to: { x: 3, y: 0 } } ]
 * ```
 */
export function findSwaps(board: Board, options?: CascadeOptions): Swap[] {
  const rules = readOptions(options);
  return swapsIn(readBoard(board), rules);
}

export function swapsIn(grid: Grid, rules: Rules): Swap[] {
  const { cells } = grid;
  const { colours, isMatched } = createProbe(grid, rules);
  const down = grid.width + 1;

  function exchange(a: number, b: number): void {
    const colour = colours[a];
    colours[a] = colours[b];
    colours[b] = colour;
  }

  const swaps: Swap[] = [];
  for (let from = firstInPlay(grid, rules); from < grid.height * down; from++) {
    if (!isLoose(rules, cells[from])) continue;
    for (const to of [from + 1, from + down]) {
      if (!isLoose(rules, cells[to]) || colours[from] === colours[to]) continue;
      exchange(from, to);
      if (isMatched(from) || isMatched(to)) swaps.push({ from: cellAt(grid, from), to: cellAt(grid, to) });
      exchange(from, to);
    }
  }
  return swaps;
}
