import type { Tick } from '@stepcade/core';
import { oneOf } from '@stepcade/core/internal';
import { DIRECTIONS, type Direction } from '../paths/headings';

/** What a player can do. A steer is remembered until it can be taken, or a life or level ends. */
export type MazeAction = { readonly type: 'steer'; readonly direction: Direction } | Tick;

/** Why an action was rejected. */
export type MazeReason = 'game-over';

export const actions = { steer: { direction: oneOf(DIRECTIONS) } };
