import type { Block, Board, Cell } from './grid';
import type { Wave } from './waves';

/** What `onWave` adds to a wave. */
export interface WaveEffects {
  /** More cells to clear. */
  readonly clear?: readonly Cell[];
  /** Blocks to put in after the clearing and before the fall, in place of whatever is there. */
  readonly spawn?: readonly Block[];
}

/** What counts as a match, and how blocks move. */
export interface CascadeOptions {
  /** Straight `lines` (the default), or `groups` of cells that are joined by their sides. */
  readonly match?: 'lines' | 'groups';
  /** The ways that a line may run: all of them by default. */
  readonly directions?: readonly ('horizontal' | 'vertical' | 'diagonal')[];
  /** The fewest blocks in a match: at least 2, and 3 by default. */
  readonly minimum?: number;
  /** Kinds that never match. */
  readonly inert?: readonly number[];
  /** Kinds that never match, and go when a side neighbour is matched. */
  readonly fragile?: readonly number[];
  /** How many of the top rows fall, but neither match nor go. */
  readonly hiddenRows?: number;
  /** Whether to report which block fell or slid where. */
  readonly falls?: boolean;
  /** Kinds that are no cell. They stay and match nothing, and blocks fall past them. */
  readonly holes?: readonly number[];
  /** Kinds that stay where they are, and hold up what is above. They match only through `colours`, and may be `fragile`. */
  readonly fixed?: readonly number[];
  /** Whether a gap that nothing can fall into takes a block diagonally, from the upper left first. */
  readonly slide?: boolean;
  /** The colour that a kind matches as, where it is not the kind itself: with `{ 11: 1 }`, kind 11 matches as 1. */
  readonly colours?: Readonly<Record<number, number>>;
  /** Kinds that match as any colour. A match needs one block that is not wild. */
  readonly wild?: readonly number[];
  /** Whether lines of one colour that share a block are one match, so that an L or a T can be told. */
  readonly merge?: boolean;
  /** Gives the kind of each block that enters at a column's top cell, before the first wave and after each. */
  readonly refill?: (x: number, y: number) => number;
  /**
   * Makes special blocks. It gets each wave, with the board as it stood when the wave was found, and may add to it.
   * A hole, a gap, a hidden cell or a repeat in `clear` is passed over.
   */
  // biome-ignore lint/suspicious/noConfusingVoidType: one that only watches returns nothing
  readonly onWave?: (wave: Pick<Wave, 'cleared' | 'matches'>, board: Board) => WaveEffects | void;
  /** The most waves, past which it throws `too-large`. 1,000 by default with `refill` or `onWave`, and else no limit. */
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
