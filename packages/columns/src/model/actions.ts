import type { Tick } from '@stepcade/core';
import { actionReader, keyCount, object, oneOf, tickSchema, total } from '@stepcade/core/internal';
import * as v from 'valibot';

/** What a player can do. `place` is for bots: it rotates `turns` times, moves to `column`, and lands at once. */
export type ColumnsAction =
  | { readonly type: 'move'; readonly direction: 'left' | 'right' }
  | { readonly type: 'rotate' }
  | { readonly type: 'drop' }
  | { readonly type: 'place'; readonly column: number; readonly turns: number }
  | Tick;

/** Why an action was rejected. A piece that is `dropping` cannot be controlled. */
export type ColumnsReason = 'game-over' | 'blocked' | 'unreachable' | 'dropping';

export const actionSchemas = [
  object({ type: v.literal('move'), direction: oneOf(['left', 'right']) }),
  object({ type: v.literal('rotate') }),
  object({ type: v.literal('drop') }),
  object({ type: v.literal('place'), column: total(Number.MIN_SAFE_INTEGER), turns: total() }),
  tickSchema,
];

export const parseAction: (input: unknown) => ColumnsAction = actionReader(actionSchemas);

/** Whether plain comparisons show an action to be sound. If not, `parseAction` must judge it. */
export function isPlainlySound(action: ColumnsAction): boolean {
  const type = action?.type;
  if (type === 'move') return (action.direction === 'left' || action.direction === 'right') && keyCount(action) === 2;
  if (type !== 'place') return type === 'tick' || ((type === 'rotate' || type === 'drop') && keyCount(action) === 1);
  return (
    Number.isSafeInteger(action.column) &&
    Number.isSafeInteger(action.turns) &&
    action.turns >= 0 &&
    keyCount(action) === 3
  );
}
