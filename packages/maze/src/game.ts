import type { Game, KeyMap } from '@stepcade/core';
import { deepFreeze } from '@stepcade/core/kit';
import { greedy, random } from './bots/simple';
import { survivor } from './bots/survivor';
import { maze } from './engine';
import type { MazeAction } from './model/actions';

/** The default keys: the original's A, Z, N and M, and the arrows. */
export const keyMap: KeyMap<MazeAction> = deepFreeze({
  up: { keys: ['a', 'arrowup'], action: { type: 'steer', direction: 'up' } },
  down: { keys: ['z', 'arrowdown'], action: { type: 'steer', direction: 'down' } },
  left: { keys: ['n', 'arrowleft'], action: { type: 'steer', direction: 'left' } },
  right: { keys: ['m', 'arrowright'], action: { type: 'steer', direction: 'right' } },
});

/** The maze engine with its bots and keys, for a host that offers several games. */
export const game: Game<typeof maze> = {
  engine: maze,
  title: 'Maze',
  bots: { survivor, greedy, random },
  keyMap,
  maxActions: 1200,
  pace: 0,
};
