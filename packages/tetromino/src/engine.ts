import type { SearchableEngine } from '@stepcade/core';
import { defineEngine } from '@stepcade/core/kit';
import { actions, type TetrominoAction, type TetrominoReason } from './model/actions';
import { cost } from './model/cost';
import type { TetrominoEvent } from './model/events';
import { imagine } from './model/imagine';
import { optionsSchema, resolveOptions, type TetrominoOptions } from './model/options';
import { render } from './model/render';
import { checkState, stateSchema } from './model/saves';
import { copyState, fingerprint, isOver, type TetrominoState } from './model/state';
import { type TetrominoView, viewOf } from './model/view';
import { init } from './rules/init';
import { listLegal } from './rules/legal';
import { step } from './rules/step';
import { tick } from './rules/tick';

/**
 * The tetromino engine: start a game, play actions, let time pass, and read what to draw.
 *
 * Its methods are pure functions. They never change a state, so keep the one that `step` returns. The
 * [rules page](../../../docs/rules/tetromino.md) describes each preset. Seeds 0 to 255 are the numbered tournament
 * games.
 *
 * 1. **Start** with `init`, a seed and any {@link TetrominoOptions}. The same seed deals the same pieces.
 * 2. **Act** by passing a {@link TetrominoAction} to `step`. It returns the next state and each {@link TetrominoEvent},
 *    or a {@link TetrominoReason} for rejecting the action.
 * 3. **Let time pass** with the action `tick`, at 60 ticks a second.
 * 4. **Draw** the {@link TetrominoView} from `view`. `render` makes text of it, with `@` for the piece and `:` for its
 *    ghost.
 *
 * To play in real time from a keyboard, pass the engine and {@link keyMap} to
 * {@link runtime!createLiveGame | createLiveGame}.
 *
 * @throws `invalid-seed` or `invalid-option` from `init`, and `invalid-action` or `invalid-state` from `step`, if the
 * input is malformed. A move that the rules forbid does not throw.
 *
 * @example
 * ```ts
 * import { tetromino } from 'stepcade/tetromino';
 *
 * // Start. The well is short here only so that it prints small.
 * let state = tetromino.init(42, { preset: 'guideline', height: 6 });
 *
 * // Act.
 * state = tetromino.step(state, { type: 'move', direction: 'left' }).state;
 * const drop = tetromino.step(state, { type: 'hardDrop' });
 * console.log(drop.events.map(({ type }) => type));
 * // => [ 'dropped', 'locked', 'entered' ]
 *
 * // Let time pass: 60 ticks are a second.
 * state = tetromino.step(drop.state, { type: 'tick', n: 120 }).state;
 *
 * // Draw.
 * console.log(tetromino.render(tetromino.view(state)));
 * // => |.....@....| Score 10
 * // => |...@@@....| Level 1
 * // => |.....:....| Lines 0
 * // => |...:::....| Next  O T Z I J
 * // => |...SS.....|
 * // => |..SS......|
 * // => +----------+
 * ```
 *
 * @category Playing
 */
export const tetromino: SearchableEngine<
  TetrominoOptions,
  TetrominoState,
  TetrominoAction,
  TetrominoEvent,
  TetrominoView,
  TetrominoReason
> = defineEngine({
  id: 'tetromino',
  rulesVersion: 1,
  options: optionsSchema,
  resolve: resolveOptions,
  state: stateSchema,
  check: checkState,
  actions,
  init,
  step,
  tick,
  legalActions: listLegal,
  isOver,
  score: (state) => state.table.score,
  scoreNeverFalls: true,
  view: viewOf,
  render,
  imagine,
  fingerprint,
  isPlayerAction: (action) => action.type !== 'garbage',
  isPlacement: (action) => action.type === 'place',
  repeat: (state) => state.config.rules.repeat,
  cost,
  copy: copyState,
});
