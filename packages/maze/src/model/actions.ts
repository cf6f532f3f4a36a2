import type { Tick } from '@stepcade/core';
import { actionReader, keyCount, object, oneOf, tickSchema } from '@stepcade/core/internal';
import * as v from 'valibot';
import { DIRECTIONS, type Direction } from '../paths/board';

/** What a player can do. A steer is remembered until it can be taken, or a life or level ends. */
export type MazeAction = { readonly type: 'steer'; readonly direction: Direction } | Tick;

/** Why an action was rejected. */
export type MazeReason = 'game-over';

export const actionSchemas = [object({ type: v.literal('steer'), direction: oneOf(DIRECTIONS) }), tickSchema];

export const parseAction: (input: unknown) => MazeAction = actionReader(actionSchemas);

/** Whether plain comparisons show an action to be sound. If not, `parseAction` must judge it. */
export const isPlainlySound = (action: MazeAction): boolean =>
  action?.type === 'tick' ||
  (action?.type === 'steer' && DIRECTIONS.includes(action.direction) && keyCount(action) === 2);
