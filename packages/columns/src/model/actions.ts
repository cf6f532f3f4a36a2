import type { Tick } from '@stepcade/core';
import { oneOf, safeInteger } from '@stepcade/core/internal';

/**
 * An input to `columns.step`: one key press, a whole placement, or the passing of time.
 *
 * @category Playing Columns
 */
export type ColumnsAction =
  /** Moves the piece one column. */
  | {
      readonly type: 'move';
      /** The way to move. */
      readonly direction: 'left' | 'right';
    }
  /** Cycles the blocks of the piece: the bottom one goes to the top. */
  | { readonly type: 'rotate' }
  /** Makes the piece fall fast, out of control, until it touches down. A resting piece locks at once. */
  | { readonly type: 'drop' }
  /** Rotates, moves and locks the piece in one step, with no time passing, as bots do. */
  | {
      readonly type: 'place';
      /** The column to land in, from 0 at the left. */
      readonly column: number;
      /** How many times to rotate first, from 0. */
      readonly turns: number;
    }
  /** Lets `n` sixtieths of a second pass, which runs gravity. */
  | Tick;

/**
 * Why `step` rejected an action. The state is then unchanged.
 *
 * @category Playing Columns
 */
export type ColumnsReason =
  /** The game has ended. */
  | 'game-over'
  /** A wall or a stack is in the way of the move. */
  | 'blocked'
  /** The column of a `place` is off the board, or a stack is in the way to it. */
  | 'unreachable'
  /** The piece is falling fast after a `drop`. Only ticks are accepted until it touches down. */
  | 'dropping';

export const actions = {
  move: { direction: oneOf(['left', 'right']) },
  rotate: {},
  drop: {},
  place: { column: safeInteger(Number.MIN_SAFE_INTEGER), turns: safeInteger() },
};
