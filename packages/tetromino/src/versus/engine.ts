import type { SearchableEngine, Seated } from '@stepcade/core';
import { defineEngine } from '@stepcade/core/kit';
import type { TetrominoReason } from '../model/actions';
import { actions, isPlayerAction, type VersusAction } from './model/actions';
import { cost } from './model/cost';
import type { VersusEvent } from './model/events';
import { imagine } from './model/imagine';
import { optionsSchema, resolveOptions, type VersusOptions } from './model/options';
import { render } from './model/render';
import { checkState, stateSchema } from './model/saves';
import { SEATS } from './model/seats';
import { copyState, fingerprint, rowsSent, standing, type VersusState } from './model/state';
import { type VersusView, viewOf } from './model/view';
import { init, listLegal, step, tick } from './rules/step';

/**
 * The engine of a two-player match: both wells, and the garbage between them, in one state.
 *
 * Both seats get the same pieces, and play at the same time. Attacks arrive and the match ends only on a tick, so keep
 * ticks coming. The [rules page](../../../../docs/rules/versus.md) covers attacks, cancelling and garbage.
 *
 * 1. **Start** with `init`, a seed and any {@link VersusOptions}.
 * 2. **Act** by passing a {@link VersusInput} to `step`. It returns the next state and each {@link VersusEvent}, or a
 *    {@link tetromino!TetrominoReason | TetrominoReason} for rejecting the input.
 * 3. **Let time pass** with the action `tick`, at 60 ticks a second.
 * 4. **Draw** the {@link VersusView} from `view`. `render` makes text of it.
 *
 * `winners` gives the seat that won, or none for a draw. A seat's score is the garbage rows that it has sent. With no
 * seat, `status` adds up both scores, and `legalActions` lists the inputs of both.
 *
 * @throws `invalid-seed` or `invalid-option` from `init`, and `invalid-action` or `invalid-state` from `step`, if the
 * input is malformed. A move that the rules forbid does not throw.
 *
 * @example
 * ```ts
 * import { versus } from 'stepcade/tetromino/versus';
 *
 * // Start, with both wells set up for a four-row clear.
 * let state = versus.init(42, { well: { height: 8, board: Array(5).fill('#####.####'), queue: 'I' } });
 *
 * // Act: seat 1 takes it.
 * for (const input of [{ type: 'rotate', direction: 'cw' }, { type: 'hardDrop' }] as const) {
 *   state = versus.step(state, { type: 'input', player: '1', input }).state;
 * }
 *
 * // Let time pass, which delivers the attack.
 * state = versus.step(state, { type: 'tick', n: 5 }).state;
 * const view = versus.view(state, '2');
 * console.log(view.sides['2'].waiting); // => [ { rows: 4, ticks: 15 } ]
 *
 * // Draw.
 * console.log(versus.render(view));
 * // =>       @@
 * // =>  |...@@.....| Player 1          |...@@@@...| Player 2 (you)
 * // =>  |..........| Sent  4           |..........| Sent  0
 * // =>  |..........| Due   0           |...::::...| Due   4
 * // =>  |..........| Lines 4           |#####.####| Lines 0
 * // =>  |..........| Next  L O T Z I  ?|#####.####| Next  S L O T Z
 * // =>  |....::....|                  ?|#####.####|
 * // =>  |...::.....|                  ?|#####.####|
 * // =>  |#####.####|                  ?|#####.####|
 * // =>  +----------+                   +----------+
 * // =>  0:00
 * ```
 *
 * @category Playing
 */
export const versus: Seated<VersusState> &
  SearchableEngine<VersusOptions, VersusState, VersusAction, VersusEvent, VersusView, TetrominoReason> = defineEngine({
  id: 'versus',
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
  isOver: (state) => state.winners !== null,
  score: rowsSent,
  seats: () => SEATS,
  toMove: standing,
  winners: (state) => [...(state.winners ?? [])],
  view: viewOf,
  render,
  imagine,
  fingerprint,
  isPlayerAction,
  isPlacement: (action) => action.type === 'input' && action.input.type === 'place',
  repeat: (state) => state.config.well.rules.repeat,
  cost,
  copy: copyState,
});
