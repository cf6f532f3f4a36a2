import type { Game, KeyMap } from '@stepcade/core';
import { deepFreeze } from '@stepcade/core/kit';
import { greedy, random } from './bots/simple';
import { survivor } from './bots/survivor';
import { maze } from './engine';
import type { MazeAction } from './model/actions';
import { tasks } from './tasks';

/**
 * The default key bindings of the maze chase, for {@link runtime!createLiveGame | createLiveGame}.
 *
 * The controls `up`, `down`, `left` and `right` are on the arrows, and also on A, Z, N and M. Change a key with
 * {@link runtime!rebind | rebind}.
 *
 * @example
 * ```ts
 * import { keyMap, maze } from 'stepcade/maze';
 * import { createLiveGame } from 'stepcade/runtime';
 *
 * const live = createLiveGame(maze, { seed: 1, keys: keyMap });
 * live.frame(0);
 * live.keyDown('ArrowLeft');
 * live.frame(100);
 * console.log(live.getSnapshot().view.eater?.steer); // => left
 * ```
 *
 * @category Playing the maze chase
 */
export const keyMap: KeyMap<MazeAction> = deepFreeze({
  up: { keys: ['a', 'arrowup'], action: { type: 'steer', direction: 'up' } },
  down: { keys: ['z', 'arrowdown'], action: { type: 'steer', direction: 'down' } },
  left: { keys: ['n', 'arrowleft'], action: { type: 'steer', direction: 'left' } },
  right: { keys: ['m', 'arrowright'], action: { type: 'steer', direction: 'right' } },
});

/**
 * The {@link maze} engine bundled with its title, bots and {@link keyMap}, for a launcher that offers several games.
 *
 * @example
 * ```ts
 * import { game } from 'stepcade/maze';
 *
 * console.log(game.title, Object.keys(game.bots));
 * // => Maze [ 'survivor', 'greedy', 'random' ]
 * console.log(game.engine.status(game.engine.init(1))); // => { over: false, score: 0 }
 * ```
 *
 * @category Playing the maze chase
 */
export const game: Game<typeof maze> & Required<Pick<Game<typeof maze>, 'title' | 'bots' | 'keyMap' | 'tasks'>> = {
  engine: maze,
  title: 'Maze',
  bots: { survivor, greedy, random },
  keyMap,
  tasks,
  maxActions: 1200,
  pace: 0,
};
