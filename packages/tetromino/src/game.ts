import type { Game, KeyMap } from '@stepcade/core';
import { deepFreeze } from '@stepcade/core/kit';
import { planner } from './bots/planner';
import { random } from './bots/random';
import { bcts, dellacherie, dt10 } from './bots/weighted';
import { tetromino } from './engine';
import type { TetrominoAction } from './model/actions';
import { tasks } from './tasks';

/**
 * The default key bindings, for {@link runtime!createLiveGame | createLiveGame}.
 *
 * | Control | Keys | Action |
 * | --- | --- | --- |
 * | `left`, `right` | ←, → | Move. Repeats while held (DAS and ARR) |
 * | `down` | ↓ | Soft drop. Repeats every other tick while held, with no delay |
 * | `drop` | Space | Hard drop |
 * | `rotate` | ↑, X | Rotate clockwise |
 * | `rotateBack` | Z | Rotate counter-clockwise |
 * | `rotateHalf` | A | Rotate by 180 degrees, where the rules allow it |
 * | `hold` | C | Hold |
 * | `next`, `shadow` | N, S | Toggle the next queue, or the ghost piece |
 *
 * Change a key with {@link runtime!rebind | rebind}.
 *
 * @example
 * ```ts
 * import { createLiveGame } from 'stepcade/runtime';
 * import { keyMap, tetromino } from 'stepcade/tetromino';
 *
 * const live = createLiveGame(tetromino, { seed: 42, keys: keyMap });
 * live.frame(0);
 * live.keyDown('ArrowLeft');
 * live.frame(250); // held for a quarter of a second, the key has taken the piece to the wall
 * console.log(live.getSnapshot().view.piece?.cells.some(({ x }) => x === 0));
 * // => true
 * ```
 *
 * @category Playing
 */
export const keyMap: KeyMap<TetrominoAction> = deepFreeze({
  left: { keys: ['arrowleft'], action: { type: 'move', direction: 'left' }, repeats: true },
  right: { keys: ['arrowright'], action: { type: 'move', direction: 'right' }, repeats: true },
  rotate: { keys: ['arrowup', 'x'], action: { type: 'rotate', direction: 'cw' } },
  rotateBack: { keys: ['z'], action: { type: 'rotate', direction: 'ccw' } },
  down: { keys: ['arrowdown'], action: { type: 'softDrop' }, repeats: true, delay: 0, interval: 2 },
  drop: { keys: ['space'], action: { type: 'hardDrop' } },
  hold: { keys: ['c'], action: { type: 'hold' } },
  next: { keys: ['n'], action: { type: 'toggle', aid: 'next' } },
  shadow: { keys: ['s'], action: { type: 'toggle', aid: 'shadow' } },
  rotateHalf: { keys: ['a'], action: { type: 'rotate', direction: '180' } },
});

/**
 * The {@link tetromino} engine bundled with its title, bots and keys, for a launcher that offers several games.
 *
 * Importing `game` brings every bot into your bundle.
 *
 * @example
 * ```ts
 * import { game } from 'stepcade/tetromino';
 *
 * console.log(game.title, Object.keys(game.bots));
 * // => Tetromino [ 'bcts', 'dellacherie', 'random', 'planner', 'dt10' ]
 * console.log(game.engine.status(game.engine.init(42)));
 * // => { over: false, score: 0 }
 * ```
 *
 * @category Playing
 */
export const game: Game<typeof tetromino> &
  Required<Pick<Game<typeof tetromino>, 'title' | 'bots' | 'keyMap' | 'tasks'>> = {
  engine: tetromino,
  title: 'Tetromino',
  bots: { bcts, dellacherie, random, planner, dt10 },
  defaultBots: ['bcts', 'dellacherie', 'random'],
  keyMap,
  tasks,
  maxActions: 200,
  pace: 20,
};
