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
import { init } from './rules/init';
import { listLegal } from './rules/legal';
import { step } from './rules/step';
import { tick } from './rules/tick';

/**
 * The versus engine. A seat's score is the rows that it has sent, and a spectator's is the sum. `winners` is the seat
 * that is left standing, or none for a draw. Without a `player`, `legalActions` lists the inputs of both seats.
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
  cost,
  copy: copyState,
});
