import type { Tick } from '@stepcade/core';
import { oneOf, safeInteger } from '@stepcade/core/internal';

/** What a player can do. `place` is for bots: it rotates `turns` times, moves to `column`, and lands at once. */
export type ColumnsAction =
  | { readonly type: 'move'; readonly direction: 'left' | 'right' }
  | { readonly type: 'rotate' }
  | { readonly type: 'drop' }
  | { readonly type: 'place'; readonly column: number; readonly turns: number }
  | Tick;

/** Why an action was rejected. A piece that is `dropping` cannot be controlled. */
export type ColumnsReason = 'game-over' | 'blocked' | 'unreachable' | 'dropping';

export const actions = {
  move: { direction: oneOf(['left', 'right']) },
  rotate: {},
  drop: {},
  place: { column: safeInteger(Number.MIN_SAFE_INTEGER), turns: safeInteger() },
};
