import type { Block, Cell, Fall } from './grid';

/**
 * A block that moved diagonally at least once. `x` and `y` are where it came to rest.
 *
 * @category Cascade results
 */
export interface Slide extends Block {
  /** Waypoints to animate it along in straight lines: where it started, each turn, and where it came to rest. */
  readonly path: readonly Cell[];
}

/**
 * A new block from the option `refill`. `x` and `y` are where it came to rest.
 *
 * @category Cascade results
 */
export interface Refill extends Block {
  /** Waypoints to animate it along: the top cell where it entered, each turn, and where it came to rest. */
  readonly path: readonly Cell[];
}

/**
 * How the blocks of a board moved to rest. No block is in two of these lists, so all can be animated at once.
 *
 * @category Cascade results
 */
export interface Movement {
  /** With the option `falls`, the blocks that fell straight down: column by column, the lowest first. */
  readonly falls?: readonly Fall[];
  /** With the options `falls` and `slide`, the blocks that slid diagonally, in the same order. */
  readonly slides?: readonly Slide[];
  /** With the option `refill`, the new blocks, in the order in which they entered. */
  readonly refills?: readonly Refill[];
}
