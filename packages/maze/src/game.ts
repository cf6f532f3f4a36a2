import type { KeyMap } from '@stepcade/core';
import { deepFreeze } from '@stepcade/core/internal';
import type { MazeAction } from './model/actions';

/** The default keys: the original's A, Z, N and M, and the arrows. */
export const keyMap: KeyMap<MazeAction> = deepFreeze({
  up: { keys: ['a', 'arrowup'], action: { type: 'steer', direction: 'up' } },
  down: { keys: ['z', 'arrowdown'], action: { type: 'steer', direction: 'down' } },
  left: { keys: ['n', 'arrowleft'], action: { type: 'steer', direction: 'left' } },
  right: { keys: ['m', 'arrowright'], action: { type: 'steer', direction: 'right' } },
});
