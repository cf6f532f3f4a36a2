import type { Tick } from '@stepcade/core';
import { actionReader, flag, integer, keyCount, object, oneOf, tickSchema, total } from '@stepcade/core/internal';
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
  | { readonly type: 'rotate'; readonly direction: 'cw' | 'ccw' }
  | { readonly type: 'softDrop' }
  | { readonly type: 'hardDrop' }
  | { readonly type: 'hold' }
  | { readonly type: 'toggle'; readonly aid: 'next' | 'shadow' }
  | { readonly type: 'garbage'; readonly rows: number; readonly hole: number }
  | Place
  | Tick;

/** Why an action was rejected. `not-in-rules` is for a hold, a soft drop, a preview or garbage that this game lacks. */
export type TetrominoReason = 'game-over' | 'blocked' | 'unreachable' | 'already-held' | 'not-in-rules';

const coordinate = total(Number.MIN_SAFE_INTEGER);

export const actionSchemas = [
  object({ type: v.literal('move'), direction: oneOf(['left', 'right']) }),
  object({ type: v.literal('rotate'), direction: oneOf(['cw', 'ccw']) }),
  object({ type: v.literal('softDrop') }),
  object({ type: v.literal('hardDrop') }),
  object({ type: v.literal('hold') }),
  object({ type: v.literal('toggle'), aid: oneOf(['next', 'shadow']) }),
  object({
    type: v.literal('place'),
    x: coordinate,
    y: coordinate,
    rotation: integer(0, 3),
    spin: v.optional(oneOf(['mini', 'full'])),
    hold: v.optional(flag()),
  }),
  object({ type: v.literal('garbage'), rows: integer(1, TALLEST), hole: integer(0, WIDEST - 1) }),
  tickSchema,
];

export const parseAction: (input: unknown) => TetrominoAction = actionReader(actionSchemas);

export type Key = Extract<TetrominoAction, { type: 'rotate' | 'move' | 'softDrop' }>;

/** Whether plain comparisons show an action to be a move, a turn or a soft drop, and sound. */
export function isPlainKey(action: TetrominoAction): action is Key {
  const type = action?.type;
  if (type === 'move') return (action.direction === 'left' || action.direction === 'right') && keyCount(action) === 2;
  if (type === 'rotate') return (action.direction === 'cw' || action.direction === 'ccw') && keyCount(action) === 2;
  return type === 'softDrop' && keyCount(action) === 1;
}

/** The same for the other common actions. What neither accepts, `parseAction` must judge. */
export function isPlainlySound(action: TetrominoAction): boolean {
  switch (action?.type) {
    case 'hardDrop':
    case 'hold':
      return keyCount(action) === 1;
    case 'tick': // its count is checked where it is read
      return true;
    case 'place':
      return (
        Number.isSafeInteger(action.x) &&
        Number.isSafeInteger(action.y) &&
        (action.rotation === 0 || action.rotation === 1 || action.rotation === 2 || action.rotation === 3) &&
        keyCount(action) === (action.hold === true ? 5 : 4)
      );
    default:
      return false;
  }
}
