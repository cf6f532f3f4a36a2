import { tooLarge } from '@stepcade/core/internal';
import { findColourMatches } from './colours';
import { withEffects } from './effects';
import { bringToRest, onlyFalls } from './gravity';
import { type Board, type Grid, readBoard, writeBoard } from './grid';
import { mergeMatches } from './merge';
import type { Movement } from './movement';
import type { CascadeOptions, Rules } from './options';
import { readOptions } from './read-options';
import { breakFragile, clearMatches, lowestRow, settleAfter, type Wave } from './waves';

/** A board at rest, and how it got there. Its own `falls`, `slides` and `refills` came before the first wave. */
export interface Cascade extends Movement {
  readonly board: number[][];
  readonly waves: readonly Wave[];
}

const USUAL_MAX_WAVES = 1000;
/** A thousand waves of a large board would fill the heap, so the blocks that they may clear and slide have a limit too. */
const BLOCKS_A_WAVE = 512;

/**
 * Settles a board, then clears and settles it until nothing matches. The input is not changed.
 *
 * @param board - Up to 256 by 256.
 * @param options - By default, lines of three in any direction, with straight falls and no refill.
 * @throws `too-large`, if it does not end within `maxWaves`.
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
  const { maxWaves = rules.refill || rules.onWave ? USUAL_MAX_WAVES : Infinity } = rules;
  const maxBlocks = BLOCKS_A_WAVE * Math.max(maxWaves, USUAL_MAX_WAVES);
  let blocks = 0;
  function count(more: number): void {
    blocks += more;
    if (blocks > maxBlocks) tooLong(`clearing or sliding ${maxBlocks} blocks`);
  }
  const start = bringToRest(grid, rules, count);
  const waves: Wave[] = [];
  const isSimple = onlyFalls(rules) && !rules.onWave;
  for (let wave = clearWave(grid, rules); wave.matches.length > 0; ) {
    if (waves.length >= maxWaves) tooLong(`${maxWaves} waves`);
    count(wave.cleared.length);
    waves.push(isSimple ? settleAfter(grid, rules, wave) : Object.assign(wave, bringToRest(grid, rules, count)));
    wave = clearWave(grid, rules, isSimple ? lowestRow(wave.cleared) : undefined);
  }
  return { board: writeBoard(grid), waves, ...start };
}

const tooLong = (limit: string) =>
  tooLarge(`The cascade has not ended after ${limit}. If refill and onWave ever let it, raise maxWaves`, 'maxWaves');

/**
 * One wave without gravity: removes what matches on the board as it stands, and leaves the gaps.
 *
 * @param options - As for {@link resolveCascade}. Those about movement have no effect.
 *
 * @example
 * ```ts
 * import { clearOnce } from 'stepcade/columns';
 *
 * console.log(clearOnce([[1, 7, 1, 2]], { wild: [7] }).board); // [ [ 0, 0, 0, 2 ] ]
 * ```
 */
export function clearOnce(
  board: Board,
  options?: CascadeOptions,
): { readonly board: number[][] } & Pick<Wave, 'cleared' | 'matches' | 'spawned'> {
  const rules = readOptions(options);
  const grid = readBoard(board);
  const wave = clearWave(grid, rules);
  return { board: writeBoard(grid), ...wave };
}

/**
 * Gravity alone: every block moves as far as it can, and nothing is cleared.
 *
 * @param options - Of those of {@link resolveCascade}, `holes`, `fixed`, `slide` and `refill` apply.
 *
 * @example
 * ```ts
 * import { settle } from 'stepcade/columns';
 *
 * console.log(settle([[1], [9], [0]], { holes: [9] })); // [ [ 0 ], [ 9 ], [ 1 ] ]
 * ```
 */
export function settle(board: Board, options: CascadeOptions | undefined): number[][];
/** Lets every block fall straight down as far as it can. */
export function settle(board: Board): number[][];
export function settle(board: Board, options?: CascadeOptions | number): number[][] {
  const rules = readOptions(typeof options === 'number' ? undefined : options); // `boards.map(settle)` passes an index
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
  return before ? withEffects(grid, rules, wave, before) : wave;
}
