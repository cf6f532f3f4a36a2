import type { Game, KeyMap } from '@stepcade/core';
import { deepFreeze } from '@stepcade/core/kit';
import { demo, greedy, random } from './bots';
import { columns } from './engine';
import type { ColumnsAction } from './model/actions';

/** The default keys: the original's J, K, L and space, and the arrows. */
export const keyMap: KeyMap<ColumnsAction> = deepFreeze({
  left: { keys: ['j', 'arrowleft'], action: { type: 'move', direction: 'left' }, repeats: true },
  right: { keys: ['l', 'arrowright'], action: { type: 'move', direction: 'right' }, repeats: true },
  rotate: { keys: ['k', 'arrowup'], action: { type: 'rotate' } },
  drop: { keys: ['space', 'arrowdown'], action: { type: 'drop' } },
});

/** The Columns engine with its bots and keys, for a host that offers several games. */
export const game: Game<typeof columns> = {
  engine: columns,
  title: 'Columns',
  bots: { demo, greedy, random },
  keyMap,
  maxActions: 50,
  pace: 40,
};
