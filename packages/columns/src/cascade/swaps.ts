import { isLoose } from './gravity';
import { type Board, type Cell, cellAt, type Grid, readBoard } from './grid';
import { firstInPlay } from './matches';
import type { CascadeOptions, Rules } from './options';
import { pairedCells } from './pairs';
import { createProbe } from './probe';
import { readOptions } from './read-options';

/**
 * A move in a swapping game: two side neighbours that trade places.
 *
 * @category Match-three
 */
export interface Swap {
  /** The left or upper cell. */
  readonly from: Cell;
  /** The cell to the right of `from`, or below it. */
  readonly to: Cell;
}

/**
 * Lists the swaps that would make a match: the legal moves, for hints, bots and detecting a deadlock.
 *
 * The two blocks are side neighbours of different colours, and at least one ends up in a match. Empty cells, holes,
 * fixed blocks, pairs and hidden rows are never swapped.
 *
 * @param board - The board, which is not changed.
 * @param options - As for {@link resolveCascade}. Most swapping games want `directions: ['horizontal', 'vertical']`.
 * @returns Each swap once, in reading order. If there is none, the player is stuck: see {@link dealBoard}.
 * @throws `invalid-argument`, if the board is malformed; `invalid-option`, if an option is; `too-large`, if the board
 * is over 256 by 256.
 *
 * @example
 * ```ts
 * import { findSwaps, resolveCascade } from 'stepcade/columns';
 *
 * const board = [[1, 1, 2, 1]];
 * const [{ from, to }] = findSwaps(board);
 * console.log(from, to); // => { x: 2, y: 0 } { x: 3, y: 0 }
 *
 * [board[from.y][from.x], board[to.y][to.x]] = [board[to.y][to.x], board[from.y][from.x]];
 * console.log(resolveCascade(board).board); // => [ [ 0, 0, 0, 2 ] ]
 * ```
 *
 * @category Match-three
 */
export function findSwaps(board: Board, options?: CascadeOptions): Swap[] {
  const rules = readOptions(options);
  return swapsIn(readBoard(board), rules);
}

export function swapsIn(grid: Grid, rules: Rules): Swap[] {
  const { cells } = grid;
  const { colours, isMatched } = createProbe(grid, rules);
  const down = grid.width + 1;
  const paired = pairedCells(grid, rules);
  const canSwap = (at: number) => isLoose(rules, cells[at]) && !paired.has(at);

  function exchange(a: number, b: number): void {
    const colour = colours[a];
    colours[a] = colours[b];
    colours[b] = colour;
  }

  const swaps: Swap[] = [];
  for (let from = firstInPlay(grid, rules); from < grid.height * down; from++) {
    if (!canSwap(from)) continue;
    for (const to of [from + 1, from + down]) {
      if (!canSwap(to) || colours[from] === colours[to]) continue;
      exchange(from, to);
      if (isMatched(from) || isMatched(to)) swaps.push({ from: cellAt(grid, from), to: cellAt(grid, to) });
      exchange(from, to);
    }
  }
  return swaps;
}
