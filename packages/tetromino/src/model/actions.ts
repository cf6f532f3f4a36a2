import type { Tick } from '@stepcade/core';
import { flag, integer, oneOf, safeInteger } from '@stepcade/core/internal';
import * as v from 'valibot';
import { TALLEST, WIDEST } from './options';

/** Puts the piece straight into a resting position that keys could reach. Take these from {@link placements}. */
export interface Place {
  readonly type: 'place';
  /** The column of the pivot. */
  readonly x: number;
  /** The row of the pivot. */
  readonly y: number;
  /** Clockwise quarter turns from the way that the shape enters: 0 to 3. */
  readonly rotation: number;
  /** The T-spin that it ends with, if any. */
  readonly spin?: 'mini' | 'full';
  /** Holds first, and places the piece that this brings in. */
  readonly hold?: boolean;
}

/** What a player can do. `garbage` is the host's: it pushes `rows` in from below, with a gap in column `hole`. */
export type TetrominoAction =
  | { readonly type: 'move'; readonly direction: 'left' | 'right' }
  | { readonly type: 'rotate'; readonly direction: 'cw' | 'ccw' | '180' }
  | { readonly type: 'softDrop' }
  | { readonly type: 'hardDrop' }
  | { readonly type: 'hold' }
  | { readonly type: 'toggle'; readonly aid: 'next' | 'shadow' }
  | { readonly type: 'garbage'; readonly rows: number; readonly hole: number }
  | Place
  | Tick;

/**
 * Why an action was rejected. `not-in-rules` is for a hold, a soft drop, a 180 turn, a preview or garbage that this game
 * lacks. `no-piece` is for a move or a drop during a delay.
 */
export type TetrominoReason = 'game-over' | 'blocked' | 'unreachable' | 'already-held' | 'not-in-rules' | 'no-piece';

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
