// Clearing a wave, and a whole cascade of plain blocks.

import type { Movement } from './gravity';
import { type Block, blockAt, type Grid, indexOf, lastRow, settleGrid } from './grid';
import { findLines } from './lines';
import { firstInPlay, type Match, sideSteps } from './matches';
import type { MatchRules } from './options';

/**
 * One step of a chain reaction: the blocks that cleared together, and how the board then came to rest.
 *
 * To animate it, remove `cleared`, add `spawned`, and then play `falls`, `slides` and `refills` together.
 *
 * @category Cascade results
 */
export interface Wave extends Movement {
  /** Each removed block, once: the matched ones, the `fragile` ones beside them, then those that `onWave` added. */
  readonly cleared: readonly Block[];
  /** The lines or groups that matched. */
  readonly matches: readonly Match[];
  /** With `onWave` or `joined`: the blocks that `onWave` spawned, and the halves that became singles. Each replaces what was in its cell. */
  readonly spawned?: readonly Block[];
  /** With the option `boards`, the board once this wave has come to rest. */
  readonly board?: number[][];
}

/** Resolves a settled grid of plain blocks in place, by lines, as the game does. */
export function resolveGrid(grid: Grid, rules: MatchRules): Wave[] {
  const waves: Wave[] = [];
  const bottom = lastRow(grid);
  for (let matches = findLines(grid, rules, bottom); matches.length > 0; matches = findLines(grid, rules, bottom)) {
    const cleared = clearMatches(grid, matches);
    waves.push({ cleared, matches, falls: settleGrid(grid, bottom, rules.falls) });
  }
  return waves;
}

/** Where blocks only fall, nothing changes below the lowest one that went: no block moves, and no new line begins. */
export const lowestRow = (cleared: readonly Block[]): number =>
  cleared.reduce((lowest, { y }) => Math.max(lowest, y), -Infinity);

/** Takes out the matches, and returns each of their blocks once. */
export function clearMatches(grid: Grid, matches: readonly Match[]): Block[] {
  const { cells } = grid;
  const cleared: Block[] = [];
  for (const match of matches) {
    for (const block of match.cells) {
      const at = indexOf(grid, block.x, block.y);
      if (cells[at] !== 0) cleared.push(block);
      cells[at] = 0;
    }
  }
  return cleared;
}

/** Takes out the fragile blocks beside those that were cleared, and adds them to the list. */
export function breakFragile(grid: Grid, rules: MatchRules, cleared: Block[]): void {
  for (const { x, y } of [...cleared]) {
    for (const step of sideSteps(grid)) {
      const at = indexOf(grid, x, y) + step;
      if (at < firstInPlay(grid, rules) || !rules.fragile.includes(grid.cells[at])) continue;
      cleared.push(blockAt(grid, at));
      grid.cells[at] = 0;
    }
  }
}
