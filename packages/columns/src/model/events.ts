import type { Wave } from '../cascade/waves';

/**
 * Something that happened in a step, for animation, sound and statistics.
 *
 * A step lists its events in order. The `points` of all a game's events add up to its score.
 *
 * @category Playing Columns
 */
export type ColumnsEvent =
  /** A new piece spawned. The first piece of a game has no event. */
  | {
      readonly type: 'entered';
      /** Its blocks from top to bottom, such as `'123'`. */
      readonly blocks: string;
    }
  /** The piece moved one column. */
  | {
      readonly type: 'moved';
      /** The way that it moved. */
      readonly direction: 'left' | 'right';
    }
  /** The blocks of the piece were cycled. */
  | {
      readonly type: 'rotated';
      /** Their new order, from top to bottom. */
      readonly blocks: string;
    }
  /** The piece began to fall fast. */
  | { readonly type: 'dropped' }
  /** The piece moved down. */
  | {
      readonly type: 'fell';
      /** How many rows it fell: always 1. */
      readonly rows: number;
    }
  /** A fast fall ended, and the player has control again. The piece has not locked yet. */
  | { readonly type: 'touched' }
  /** The piece landed for good. Magic blocks vanish here, and all others join the board. */
  | {
      readonly type: 'locked';
      /** Its blocks, from top to bottom. */
      readonly blocks: string;
      /** Its column. */
      readonly x: number;
      /** The row of its bottom block. */
      readonly y: number;
    }
  /** One {@link Wave} of a cascade, with the falls after it. A block's `kind` is its digit, or 10 if it is evil. */
  | ({
      readonly type: 'cleared';
      /** Which wave of the chain reaction it is, from 0. */
      readonly chain: number;
      /** Whether a magic piece removed these blocks. There are then no `matches`. */
      readonly magic: boolean;
      /** What the wave scored. */
      readonly points: number;
    } & Required<Pick<Wave, 'cleared' | 'matches' | 'falls'>>)
  /** A cascade raised the level. */
  | {
      readonly type: 'levelUp';
      /** The new level. */
      readonly level: number;
    }
  /** The game ended. */
  | {
      readonly type: 'gameOver';
      /** `top-out` if a block was left above the board, or `entry-blocked` if the entry column is full. */
      readonly cause: 'entry-blocked' | 'top-out';
    };
