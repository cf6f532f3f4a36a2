import type { Tick } from '@stepcade/core';
import { flag, integer, oneOf, safeInteger } from '@stepcade/core/internal';
import * as v from 'valibot';
import { TALLEST, WIDEST } from './options';

/**
 * An action that locks the piece in any resting position that keys could reach, in one step and with no time passing.
 *
 * It is meant for bots, which take it from {@link placements}. It scores as a hard drop.
 *
 * @category Move generation
 */
export interface Place {
  readonly type: 'place';
  /** The column of the piece's pivot, the cell that it rotates about. */
  readonly x: number;
  /** The row of the pivot, counted down from the top of the well. */
  readonly y: number;
  /** Clockwise quarter turns from the spawn orientation, from 0 to 3. */
  readonly rotation: number;
  /** The kind of T-spin that it ends with. Left out, it is no T-spin. */
  readonly spin?: 'mini' | 'full';
  /**
   * Whether to hold first, and place the piece that the hold brings in.
   *
   * @defaultValue `false`
   */
  readonly hold?: boolean;
}

/**
 * An input to `tetromino.step`: one key press, a whole placement, or the passing of time.
 *
 * @category Playing
 */
export type TetrominoAction =
  /** Moves the piece one column. */
  | {
      readonly type: 'move';
      /** The way to move. */
      readonly direction: 'left' | 'right';
    }
  /** Rotates the piece, with any wall kicks. In an entry delay, it is kept for the next piece (IRS). */
  | {
      readonly type: 'rotate';
      /** Clockwise, counter-clockwise, or 180 degrees, which needs kicks such as {@link tetromino!srsPlus | srsPlus}. */
      readonly direction: 'cw' | 'ccw' | '180';
    }
  /** Moves the piece down one row. It locks the piece only under {@link Rules.softDropLocks}. */
  | { readonly type: 'softDrop' }
  /** Drops the piece as far as it goes, and locks it. */
  | { readonly type: 'hardDrop' }
  /** Swaps the piece with the held one, once a piece. In an entry delay, it is kept for the next piece (IHS). */
  | { readonly type: 'hold' }
  /** Turns an aid on or off. Under the `egaint` preset, playing without one earns a bonus. */
  | {
      readonly type: 'toggle';
      /** The next queue, or the ghost piece. */
      readonly aid: 'next' | 'shadow';
    }
  /** Pushes garbage rows in from below. It is for the host to send, needs the `garbage` option, and is never listed. */
  | {
      readonly type: 'garbage';
      /** How many rows, from 1 to 60. */
      readonly rows: number;
      /** The column that is empty in each of them, from 0 to the width less 1. */
      readonly hole: number;
    }
  /** Locks the piece in a chosen position at once, as bots do. */
  | Place
  /** Lets `n` sixtieths of a second pass, which runs gravity, the lock delay and the entry delay. */
  | Tick;

/**
 * Why `step` rejected an action. The state is then unchanged.
 *
 * @category Playing
 */
export type TetrominoReason =
  /** The game has ended. */
  | 'game-over'
  /** A wall, the floor or the stack is in the way of a move, rotation or soft drop. */
  | 'blocked'
  /** No keys lead to that placement, or it holds into a piece that is not shown. */
  | 'unreachable'
  /** The hold has been used since the last piece locked. */
  | 'already-held'
  /** This game has no hold, drop, 180 rotation, aid or garbage, whichever was asked for. */
  | 'not-in-rules'
  /** There is no piece to move, drop or place during an entry delay, or none left for a hold to bring in. */
  | 'no-piece';

const coordinate = safeInteger(Number.MIN_SAFE_INTEGER);

export const actions = {
  move: { direction: oneOf(['left', 'right']) },
  rotate: { direction: oneOf(['cw', 'ccw', '180']) },
  softDrop: {},
  hardDrop: {},
  hold: {},
  toggle: { aid: oneOf(['next', 'shadow']) },
  place: {
    x: coordinate,
    y: coordinate,
    rotation: integer(0, 3),
    spin: v.optional(oneOf(['mini', 'full'])),
    hold: v.optional(flag()),
  },
  garbage: { rows: integer(1, TALLEST), hole: integer(0, WIDEST - 1) },
};
