import {
  type Block,
  type Board,
  blockAt,
  type Fall,
  type Grid,
  indexOf,
  readBoard,
  settleGrid,
  writeBoard,
} from './grid';
import { findGroups, findLines, firstInPlay, type Match, sideSteps } from './matches';
import { type CascadeOptions, type MatchRules, readOptions } from './options';

/** All that went at one time. */
export interface Wave {
  /** Each block that went, once: those of the matches, then the fragile ones beside them. */
  readonly cleared: readonly Block[];
  readonly matches: readonly Match[];
  /** With the option `falls`, the blocks that then fell: column by column, the lowest first. */
  readonly falls?: readonly Fall[];
}

/** A board at rest, and how it got there. */
export interface Cascade {
  readonly board: number[][];
  readonly waves: readonly Wave[];
  /** With the option `falls`, the blocks that fell before the first wave. */
  readonly falls?: readonly Fall[];
}

/**
 * Settles a board of up to 256 by 256, then clears and settles it until nothing matches. The input is not changed.
 *
 * @example
 * ```ts
 * import { resolveCascade } from 'stepcade/columns';
 *
 * const { waves } = resolveCascade([[1, 1, 2], [1, 1, 9]], { match: 'groups', minimum: 4, fragile: [9] });
 * console.log(waves[0].cleared.length); // 5
 * ```
 */
export function resolveCascade(board: Board, options?: CascadeOptions): Cascade {
  const rules = readOptions(options);
  const grid = readBoard(board);
  const falls = rules.falls ? [] : undefined;
  settleGrid(grid, falls);
  const waves = resolveGrid(grid, rules);
  return falls ? { board: writeBoard(grid), waves, falls } : { board: writeBoard(grid), waves };
}

/** One wave without gravity: removes what matches on the board as it stands, and leaves the gaps. */
export function clearOnce(
  board: Board,
  options?: CascadeOptions,
): { readonly board: number[][] } & Pick<Wave, 'cleared' | 'matches'> {
  const rules = readOptions(options);
  const grid = readBoard(board);
  const wave = clearGrid(grid, rules);
  return { board: writeBoard(grid), ...wave };
}

/** Gravity alone: every block falls as far as it can. */
export function settle(board: Board): number[][] {
  const grid = readBoard(board);
  settleGrid(grid);
  return writeBoard(grid);
}

/** Resolves a settled grid in place. */
export function resolveGrid(grid: Grid, rules: MatchRules): Wave[] {
  const waves: Wave[] = [];
  for (let wave = clearGrid(grid, rules); wave.cleared.length > 0; wave = clearGrid(grid, rules)) {
    waves.push(settleAfter(grid, rules, wave));
  }
  return waves;
}

export function settleAfter(grid: Grid, rules: MatchRules, wave: Wave): Wave {
  const falls = rules.falls ? [] : undefined;
  settleGrid(grid, falls);
  return falls ? { cleared: wave.cleared, matches: wave.matches, falls } : wave;
}

function clearGrid(grid: Grid, rules: MatchRules): Wave {
  const { cells } = grid;
  const matches = rules.match === 'lines' ? findLines(grid, rules) : findGroups(grid, rules);
  const cleared: Block[] = [];
  for (const match of matches) {
    for (const block of match.cells) {
      const at = indexOf(grid, block.x, block.y);
      if (cells[at] !== 0) cleared.push(block);
      cells[at] = 0;
    }
  }
  if (rules.fragile.length > 0) breakFragile(grid, rules, cleared);
  return { cleared, matches };
}

function breakFragile(grid: Grid, rules: MatchRules, cleared: Block[]): void {
  for (const { x, y } of [...cleared]) {
    for (const step of sideSteps(grid)) {
      const at = indexOf(grid, x, y) + step;
      if (at < firstInPlay(grid, rules) || !rules.fragile.includes(grid.cells[at])) continue;
      cleared.push(blockAt(grid, at));
      grid.cells[at] = 0;
    }
  }
}
