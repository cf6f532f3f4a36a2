import type { Block, Board, Cell } from './grid';
import type { Wave } from './waves';

/**
 * What {@link CascadeOptions.onWave} may return, to make special gems explode or appear.
 *
 * @category Match-three
 */
export interface WaveEffects {
  /**
   * More cells to clear in this wave. Fixed blocks go too, while holes, empty cells, hidden rows and repeats are
   * skipped. These cells break no `fragile` neighbour, and `onWave` is not called again for them.
   *
   * @defaultValue `[]`
   */
  readonly clear?: readonly Cell[];
  /**
   * Blocks to put in after the clearing and before the fall. Each replaces what is in its cell, which must not be a
   * hole.
   *
   * @defaultValue `[]`
   */
  readonly spawn?: readonly Block[];
}

/**
 * The rules of a match-three game: what matches, how blocks fall, and which kinds are obstacles or special.
 *
 * Write them once, and pass them to {@link resolveCascade}, {@link findSwaps} and {@link dealBoard} alike. A *kind* is
 * a number on the {@link Board}, from 1 up. An unknown option, or a kind with roles that clash, throws
 * `invalid-option`.
 *
 * @example
 * A crate holds up the gems above it, and breaks when a match is made beside it.
 * ```ts
 * import { type CascadeOptions, resolveCascade } from 'stepcade/columns';
 *
 * const CRATE = 9;
 * const rules: CascadeOptions = { fixed: [CRATE], fragile: [CRATE] };
 *
 * const level = [
 *   [0, 2, 0],
 *   [0, CRATE, 0],
 *   [1, 1, 1],
 * ];
 * console.log(resolveCascade(level, rules).board);
 * // => [ [ 0, 0, 0 ], [ 0, 0, 0 ], [ 0, 2, 0 ] ]
 * ```
 *
 * @example
 * A match of four leaves a striped gem, and a matched striped gem clears its row.
 * ```ts
 * import { type CascadeOptions, resolveCascade } from 'stepcade/columns';
 *
 * const [RED, STRIPED_RED] = [1, 11];
 * const rules: CascadeOptions = {
 *   colours: { [STRIPED_RED]: RED },
 *   onWave: ({ cleared, matches }, board) => {
 *     const striped = cleared.filter(({ kind }) => kind === STRIPED_RED);
 *     const fours = matches.filter(({ kind, cells }) => kind === RED && cells.length >= 4);
 *     return {
 *       clear: striped.flatMap(({ y }) => board[y].map((_, x) => ({ x, y }))),
 *       spawn: fours.map(({ cells }) => ({ ...cells[0], kind: STRIPED_RED })),
 *     };
 *   },
 * };
 *
 * console.log(resolveCascade([[1, 1, 1, 1, 2]], rules).board);
 * // => [ [ 11, 0, 0, 0, 2 ] ]
 * console.log(resolveCascade([[11, 1, 1, 3, 2]], rules).board);
 * // => [ [ 0, 0, 0, 0, 0 ] ]
 * ```
 *
 * @category Match-three
 */
export interface CascadeOptions {
  /**
   * What matches: straight `lines`, or `groups` of any shape whose blocks touch by their sides (a flood fill).
   *
   * @defaultValue `'lines'`
   */
  readonly match?: 'lines' | 'groups';
  /**
   * The ways that a line may run. Most swapping games leave out `diagonal`. It is an error with `groups`.
   *
   * @defaultValue `['horizontal', 'vertical', 'diagonal']`
   */
  readonly directions?: readonly ('horizontal' | 'vertical' | 'diagonal')[];
  /**
   * The fewest blocks in a match, from 2 up.
   *
   * @defaultValue `3`
   */
  readonly minimum?: number;
  /**
   * Kinds that fall but never match, such as stones.
   *
   * @defaultValue `[]`
   */
  readonly inert?: readonly number[];
  /**
   * Kinds that break when a side neighbour is matched, such as crates or garbage. They match only through `colours`.
   *
   * @defaultValue `[]`
   */
  readonly fragile?: readonly number[];
  /**
   * How many top rows are out of play, from 0 up. Their blocks fall, but do not match, break or swap while there.
   *
   * @defaultValue `0`
   */
  readonly hiddenRows?: number;
  /**
   * Whether to report each block's movement in `falls` and `slides`, for animation. Blocks fall either way.
   *
   * @defaultValue `false`
   */
  readonly falls?: boolean;
  /**
   * Whether each wave has the `board` after it, to draw a chain step by step.
   *
   * @defaultValue `false`
   */
  readonly boards?: boolean;
  /**
   * Kinds that are half of a pair, such as a capsule: with `{ 11: { side: 'right', single: 1 } }`, kind 11 is joined to
   * the block on its right. A pair falls as one, rests on holes, and cannot be swapped. It is an error with `slide`.
   *
   * @defaultValue `{}`
   */
  readonly joined?: Readonly<
    Record<
      number,
      {
        /** Where the other half is. */
        readonly side: 'left' | 'right' | 'up' | 'down';
        /** The kind that it becomes once the other half is gone. It matches as that kind does, unless `colours` says otherwise. */
        readonly single: number;
      }
    >
  >;
  /**
   * Kinds that mark cells outside a shaped board. They never move or match, and blocks fall past them. They cannot also
   * be `fixed`, `fragile` or `wild`.
   *
   * @defaultValue `[]`
   */
  readonly holes?: readonly number[];
  /**
   * Kinds that ignore gravity and hold up what is above, such as crates. They cannot be swapped, match only through
   * `colours`, and may also be `fragile`.
   *
   * @defaultValue `[]`
   */
  readonly fixed?: readonly number[];
  /**
   * Whether blocks slide diagonally into a gap that nothing can fall into, from the upper left first. Without `refill`,
   * that includes gaps that are open above, so blocks spread like sand.
   *
   * @defaultValue `false`
   */
  readonly slide?: boolean;
  /**
   * Kinds that match as another colour: with `{ 11: 1 }`, kind 11, say a striped gem, matches as 1. Neither number may
   * be in `holes`, `wild` or `inert`.
   *
   * @defaultValue `{}`
   */
  readonly colours?: Readonly<Record<number, number>>;
  /**
   * Wildcards: kinds that match as any colour. A match needs one block that is not wild. They cannot also be `fixed`,
   * `fragile` or `inert`.
   *
   * @defaultValue `[]`
   */
  readonly wild?: readonly number[];
  /**
   * Whether lines of one colour that share a block are reported as one match, to detect L and T shapes.
   *
   * @defaultValue `false`
   */
  readonly merge?: boolean;
  /**
   * Refills the board from the top, before the first wave and after each. It is called once for each new block, and the
   * first to enter a column rests lowest. Draw from a seeded stream to keep the game repeatable.
   *
   * @param x - The column that the block enters.
   * @param y - The row of that column's top cell: 0, unless there are `holes` above it.
   * @returns The kind of the block, which must not be in `holes` or `fixed`.
   * @defaultValue none: cleared cells stay empty
   */
  readonly refill?: (x: number, y: number) => number;
  /**
   * Makes special gems, such as bombs and line clearers. It is called once for each wave, before blocks fall.
   *
   * @param wave - A copy of the wave's `matches` and `cleared` blocks.
   * @param board - The board as it stood when the matches were found.
   * @returns More cells to clear and blocks to spawn, all on the board, or nothing.
   * @defaultValue none
   */
  // biome-ignore lint/suspicious/noConfusingVoidType: one that only watches returns nothing
  readonly onWave?: (wave: Pick<Wave, 'cleared' | 'matches'>, board: Board) => WaveEffects | void;
  /**
   * The most waves in one cascade, from 0 up. Past it, {@link resolveCascade} throws `too-large`. It also throws once
   * it has cleared or slid 512 blocks for each wave allowed, or 512,000 if that is more.
   *
   * @defaultValue `1000` with `refill` or `onWave`, else no limit
   */
  readonly maxWaves?: number;
}

/** The options of a board on which every block is plain, as in Columns. */
export type MatchRules = Required<
  Pick<CascadeOptions, 'match' | 'directions' | 'minimum' | 'inert' | 'fragile' | 'hiddenRows' | 'falls'>
>;

/** All the options, checked. */
export type Rules = Required<Omit<CascadeOptions, 'refill' | 'onWave' | 'maxWaves'>> & CascadeOptions;

export const DEFAULT_RULES: MatchRules = {
  match: 'lines',
  directions: ['horizontal', 'vertical', 'diagonal'],
  minimum: 3,
  inert: [],
  fragile: [],
  hiddenRows: 0,
  falls: false,
};
