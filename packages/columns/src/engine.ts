import type { SearchableEngine } from '@stepcade/core';
import { defineEngine } from '@stepcade/core/kit';
import { actions, type ColumnsAction, type ColumnsReason } from './model/actions';
import { cost } from './model/cost';
import type { ColumnsEvent } from './model/events';
import { type ColumnsOptions, optionsSchema, resolveOptions } from './model/options';
import { checkState, stateSchema } from './model/saves';
import { type ColumnsState, copyState, fingerprint } from './model/state';
import { type ColumnsView, imagine, render, viewOf } from './model/view';
import { init } from './rules/entry';
import { tick } from './rules/gravity';
import { listLegal, step } from './rules/step';

/**
 * The Columns engine: steer a falling stack of three blocks, and line up three of a kind in any direction.
 *
 * Its methods are pure functions. They never change a state, so keep the one that `step` returns. The
 * [rules page](../../../docs/rules/columns.md) covers chains, scoring, and the evil and magic pieces.
 *
 * 1. **Start** with `init`, a seed and any {@link ColumnsOptions}. The same seed deals the same pieces.
 * 2. **Act** by passing a {@link ColumnsAction} to `step`. It returns the next state and each {@link ColumnsEvent}, or
 *    a {@link ColumnsReason} for rejecting the action.
 * 3. **Let time pass** with the action `tick`, at 60 ticks a second.
 * 4. **Draw** the {@link ColumnsView} from `view`. `render` makes text of it.
 *
 * To play in real time from a keyboard, pass the engine and {@link keyMap} to
 * {@link runtime!createLiveGame | createLiveGame}.
 *
 * @throws `invalid-seed` or `invalid-option` from `init`, and `invalid-action` or `invalid-state` from `step`, if the
 * input is malformed. A move that the rules forbid does not throw.
 *
 * @example
 * ```ts
 * import { columns } from 'stepcade/columns';
 *
 * // Start on a small board, with a piece that completes the row of 1s.
 * let state = columns.init(7, { height: 5, board: ['.11.2.'], queue: ['321'] });
 *
 * // Act: move over the gap, and drop.
 * state = columns.step(state, { type: 'move', direction: 'right' }).state;
 * state = columns.step(state, { type: 'drop' }).state;
 *
 * // Let time pass, at 60 ticks a second, until the piece lands.
 * const landing = columns.step(state, { type: 'tick', n: 60 });
 * console.log(landing.events.map(({ type }) => type).join(' '));
 * // => fell fell fell fell touched locked cleared entered
 *
 * // Draw.
 * console.log(columns.render(columns.view(landing.state)));
 * // =>    4
 * // =>    1
 * // => |..1...| Score   3
 * // => |......| Level   1
 * // => |......| Removed 3
 * // => |...3..| Next    435
 * // => |...22.|
 * // => +------+
 * ```
 *
 * @category Playing Columns
 */
export const columns: SearchableEngine<
  ColumnsOptions,
  ColumnsState,
  ColumnsAction,
  ColumnsEvent,
  ColumnsView,
  ColumnsReason
> = defineEngine({
  id: 'columns',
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
  isOver: (state) => state.piece === null,
  score: (state) => state.score,
  scoreNeverFalls: true,
  isPlacement: (action) => action.type === 'place',
  view: viewOf,
  render,
  imagine,
  fingerprint,
  cost,
  copy: copyState,
});
