import type { Block, Cell, Fall } from './grid';

/** A block that went diagonally at least once. `x` and `y` are where it came to rest. */
export interface Slide extends Block {
  /** Where it began, each place where it turned, and where it came to rest. Between two it went straight. */
  readonly path: readonly Cell[];
}

/** A block that entered the board. `x` and `y` are where it came to rest. */
export interface Refill extends Block {
  /** The top cell where it entered, each place where it turned, and where it came to rest. */
  readonly path: readonly Cell[];
}

/** How a board came to rest. No block is in two of these lists, so all can be animated at once. */
export interface Movement {
  /** With the option `falls`, the blocks that fell straight down: column by column, the lowest first. */
  readonly falls?: readonly Fall[];
  /** With `falls` and `slide`, the blocks that slid, in the same order. */
  readonly slides?: readonly Slide[];
  /** With `refill`, the blocks that entered, in the order in which they did. */
  readonly refills?: readonly Refill[];
}
