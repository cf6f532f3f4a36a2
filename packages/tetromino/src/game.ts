import type { Game, KeyMap } from '@stepcade/core';
import { deepFreeze } from '@stepcade/core/kit';
import { planner } from './bots/planner';
import { random } from './bots/random';
import { bcts, dellacherie, dt10 } from './bots/weighted';
import { tetromino } from './engine';
import type { TetrominoAction } from './model/actions';

/** The default keys: the arrows, space to drop, Z and X to turn, C to hold, and N and S for the aids. */
export const keyMap: KeyMap<TetrominoAction> = deepFreeze({
  left: { keys: ['arrowleft'], action: { type: 'move', direction: 'left' }, repeats: true },
  right: { keys: ['arrowright'], action: { type: 'move', direction: 'right' }, repeats: true },
  rotate: { keys: ['arrowup', 'x'], action: { type: 'rotate', direction: 'cw' } },
  rotateBack: { keys: ['z'], action: { type: 'rotate', direction: 'ccw' } },
  down: { keys: ['arrowdown'], action: { type: 'softDrop' }, repeats: true },
  drop: { keys: ['space'], action: { type: 'hardDrop' } },
  hold: { keys: ['c'], action: { type: 'hold' } },
  next: { keys: ['n'], action: { type: 'toggle', aid: 'next' } },
  shadow: { keys: ['s'], action: { type: 'toggle', aid: 'shadow' } },
});

/**
 * The tetromino engine with its bots and keys, for a host that offers several games. Its keys add A for a 180 turn, and
 * give the soft drop its own timing: a row every other tick, with no delay.
 */
export const game: Game<typeof tetromino> = {
  engine: tetromino,
  title: 'Tetromino',
  bots: { bcts, dellacherie, random, planner, dt10 },
  entrants: ['bcts', 'dellacherie', 'random'],
  // Not in `keyMap` itself: programs list its controls by name, and give A to others, and time all by `repeat`.
  keyMap: deepFreeze({
    ...keyMap,
    down: { ...keyMap.down, delay: 0, interval: 2 },
    flip: { keys: ['a'], action: { type: 'rotate', direction: '180' } },
  }),
  maxActions: 200,
  pace: 20,
};
