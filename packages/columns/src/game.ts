import type { Game, KeyMap } from '@stepcade/core';
import { deepFreeze } from '@stepcade/core/kit';
import { demo, greedy, random } from './bots';
import { columns } from './engine';
import type { ColumnsAction } from './model/actions';
import { tasks } from './tasks';

/**
 * The default key bindings of Columns, for {@link runtime!createLiveGame | createLiveGame}.
 *
 * | Control | Keys | Action |
 * | --- | --- | --- |
 * | `left`, `right` | ← or J, → or L | Move. Repeats while held (DAS and ARR) |
 * | `rotate` | ↑, K | Cycle the blocks |
 * | `drop` | ↓, Space | Drop |
 *
 * Change a key with {@link runtime!rebind | rebind}.
 *
 * @example
 * ```ts
 * import { columns, keyMap } from 'stepcade/columns';
 * import { createLiveGame } from 'stepcade/runtime';
 *
 * const live = createLiveGame(columns, { seed: 7, keys: keyMap });
 * live.frame(0);
 * live.keyDown('ArrowRight');
 * live.frame(250); // held for a quarter of a second, the key has taken the piece to the wall
 * console.log(live.getSnapshot().view.piece?.x); // => 5
 * ```
 *
 * @category Playing Columns
 */
export const keyMap: KeyMap<ColumnsAction> = deepFreeze({
  left: { keys: ['j', 'arrowleft'], action: { type: 'move', direction: 'left' }, repeats: true },
  right: { keys: ['l', 'arrowright'], action: { type: 'move', direction: 'right' }, repeats: true },
  rotate: { keys: ['k', 'arrowup'], action: { type: 'rotate' } },
  drop: { keys: ['space', 'arrowdown'], action: { type: 'drop' } },
});

/**
 * The {@link columns} engine bundled with its title, bots and {@link keyMap}, for a launcher that offers several games.
 *
 * @example
 * ```ts
 * import { game } from 'stepcade/columns';
 *
 * console.log(game.title, Object.keys(game.bots));
 * // => Columns [ 'demo', 'greedy', 'random' ]
 * console.log(game.engine.status(game.engine.init(7))); // => { over: false, score: 0 }
 * ```
 *
 * @category Playing Columns
 */
export const game: Game<typeof columns> & Required<Pick<Game<typeof columns>, 'title' | 'bots' | 'keyMap' | 'tasks'>> =
  {
    engine: columns,
    title: 'Columns',
    bots: { demo, greedy, random },
    keyMap,
    tasks,
    maxActions: 50,
    pace: 40,
  };
