import { tooLarge } from '@stepcade/core/internal';
import { findColourMatches } from './colours';
import { withEffects } from './effects';
import type { Movement } from './gravity';
import { bringToRest, onlyFalls } from './gravity';
import { type Board, type Grid, lastRow, readBoard, writeBoard } from './grid';
import { mergeMatches } from './matches';
import type { CascadeOptions, Rules } from './options';
import { hasPairs, partOrphans } from './pairs';
import { readOptions } from './read-options';
import { breakFragile, clearMatches, lowestRow, type Wave } from './waves';

/**
 * What {@link resolveCascade} returns: the final board, and each wave on the way to it.
 *
 * Its own `falls`, `slides` and `refills` are the moves that came before the first wave.
 *
 * @category Cascade results
 */
export interface Cascade extends Movement {
  /** The new board, at rest and with no match left. */
  readonly board: number[][];
  /** The waves in order. There are none if nothing matched, and more than one in a chain reaction. */
  readonly waves: readonly Wave[];
}

const USUAL_MAX_WAVES = 1000;
/** A thousand waves of a large board would fill the heap, so the blocks that they may clear and slide have a limit too. */
const BLOCKS_A_WAVE = 512;
/** A board that is reported counts as one block for so many cells. */
const CELLS_A_BLOCK = 32;

/**
 * Plays out a match-three cascade: clears matches, applies gravity and refills, until nothing more matches.
 *
 * Call it after each swap or landing. Floating blocks fall before the first match is looked for. To go one step at a
 * time, use {@link clearOnce} and {@link settle}. The [cascades guide](../../../../docs/cascades.md) has more.
 *
 * @param board - The board, which is not changed.
 * @param options - By default, lines of three match in any direction, blocks fall straight down, and nothing refills.
 * @returns The final board, and what cleared and moved in each wave.
 * @throws `invalid-argument`, if the board is malformed; `invalid-option`, if an option is, or what `refill` or
 * `onWave` returns; `too-large`, if the board is over 256 by 256 or the cascade passes `maxWaves`.
 *
 * @example
 * ```ts
 * import { resolveCascade } from 'stepcade/columns';
 * import { openStream, seedKey } from 'stepcade/core';
 *
 * const random = openStream(seedKey(42), 'gems');
 * const { board, waves } = resolveCascade(
 *   [
 *     [2, 3, 4],
 *     [1, 1, 1],
 *   ],
 *   { refill: () => random.pick([1, 2, 3, 4]), falls: true },
 * );
 * console.log(waves[0].cleared.length, waves[0].falls?.[0]);
 * // => 3 { x: 0, from: 0, to: 1, kind: 2 }
 * console.log(board); // => [ [ 1, 2, 3 ], [ 2, 3, 4 ] ]
 * ```
 *
 * @category Match-three
 */
export function resolveCascade(board: Board, options?: CascadeOptions): Cascade {
  const rules = readOptions(options);
  const grid = readBoard(board);
  const { maxWaves = rules.refill || rules.onWave ? USUAL_MAX_WAVES : Infinity } = rules;
  const maxBlocks = BLOCKS_A_WAVE * Math.max(maxWaves, USUAL_MAX_WAVES);
  let blocks = 0;
  function count(more: number): void {
    blocks += more;
    if (blocks > maxBlocks) tooLong(`clearing or sliding ${maxBlocks} blocks`);
  }
  const start = bringToRest(grid, rules, count, grid.lowestGap);
  const waves: Wave[] = [];
  const isSimple = onlyFalls(rules) && !rules.onWave;
  for (let wave = clearWave(grid, rules); wave.matches.length > 0; ) {
    if (waves.length >= maxWaves) tooLong(`${maxWaves} waves`);
    count(wave.cleared.length);
    const bottom = isSimple ? lowestRow(wave.cleared) : lastRow(grid);
    Object.assign(wave, bringToRest(grid, rules, count, bottom));
    if (rules.boards) {
      count(grid.cells.length / CELLS_A_BLOCK);
      Object.assign(wave, { board: writeBoard(grid) });
    }
    waves.push(wave);
    wave = clearWave(grid, rules, bottom);
  }
  return { board: writeBoard(grid), waves, ...start };
}

const tooLong = (limit: string) =>
  tooLarge(`The cascade has not ended after ${limit}. If refill and onWave ever let it, raise maxWaves`, 'maxWaves');

/**
 * Finds and removes the matches on a board as it stands, with no gravity. Use it to test a move, or with your own
 * gravity.
 *
 * @param board - The board, which is not changed.
 * @param options - As for {@link resolveCascade}. `falls`, `boards`, `slide`, `refill` and `maxWaves` have no effect.
 * @returns The new `board`, with 0 where blocks were, and the `cleared`, `matches` and `spawned` of a {@link Wave}.
 * @throws `invalid-argument`, if the board is malformed; `invalid-option`, if an option is, or what `onWave` returns;
 * `too-large`, if the board is over 256 by 256.
 *
 * @example
 * ```ts
 * import { clearOnce } from 'stepcade/columns';
 *
 * const { board, matches } = clearOnce([[1, 7, 1, 2]], { wild: [7] });
 * console.log(board, matches.length); // => [ [ 0, 0, 0, 2 ] ] 1
 * ```
 *
 * @category Match-three
 */
export function clearOnce(
  board: Board,
  options?: CascadeOptions,
): {
  /** The new board, with 0 where blocks were cleared. */
  readonly board: number[][];
} & Pick<Wave, 'cleared' | 'matches' | 'spawned'> {
  const rules = readOptions(options);
  const grid = readBoard(board);
  const wave = clearWave(grid, rules);
  return { board: writeBoard(grid), ...wave };
}

/**
 * Applies gravity alone: every block moves as far as it can, and nothing is cleared.
 *
 * @param board - The board, which is not changed.
 * @param options - As for {@link resolveCascade}. Only `holes`, `fixed`, `joined`, `slide` and `refill` have an effect.
 * @returns The new board.
 * @throws `invalid-argument`, if the board is malformed; `invalid-option`, if an option is, or what `refill` returns;
 * `too-large`, if the board is over 256 by 256.
 *
 * @example
 * ```ts
 * import { settle } from 'stepcade/columns';
 *
 * console.log(settle([[1, 2], [0, 3]])); // => [ [ 0, 2 ], [ 1, 3 ] ]
 *
 * // The 1 falls past a hole, and a 5 comes in behind it.
 * console.log(settle([[1], [9], [0]], { holes: [9], refill: () => 5 }));
 * // => [ [ 5 ], [ 9 ], [ 1 ] ]
 * ```
 *
 * @category Match-three
 */
export function settle(board: Board, options?: CascadeOptions): number[][] {
  const rules = readOptions(options);
  const grid = readBoard(board);
  bringToRest(grid, rules);
  return writeBoard(grid);
}

function clearWave(grid: Grid, rules: Rules, bottom?: number): Wave {
  const found = findColourMatches(grid, rules, bottom);
  const matches = rules.merge && rules.match === 'lines' ? mergeMatches(grid, found) : found;
  const before = rules.onWave && matches.length > 0 ? writeBoard(grid) : null;
  const wave = { cleared: clearMatches(grid, matches), matches };
  if (rules.fragile.length > 0) breakFragile(grid, rules, wave.cleared);
  const whole: Wave = before ? withEffects(grid, rules, wave, before) : wave;
  if (!hasPairs(rules)) return whole;
  return { ...whole, spawned: [...(whole.spawned ?? []), ...partOrphans(grid, rules)] };
}
