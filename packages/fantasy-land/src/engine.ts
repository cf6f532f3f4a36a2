import type { Engine } from '@stepcade/core';
import { defineEngine } from '@stepcade/core/kit';
import { actions, type FantasyLandAction, type FantasyLandReason } from './model/actions';
import { cost } from './model/cost';
import type { FantasyLandEvent } from './model/events';
import { fastCheck } from './model/fast-check';
import { type FantasyLandOptions, optionsSchema, resolveOptions } from './model/options';
import { renderIn } from './model/render';
import { scoreOf } from './model/roster';
import { checkState, stateSchema } from './model/saves';
import { copyState, type FantasyLandState, fingerprint } from './model/state';
import { type FantasyLandView, viewOf } from './model/view';
import { monthAlone } from './rules/host/schedule';
import { init } from './rules/init';
import { listLegal } from './rules/legal';
import { step } from './rules/step';
import { viewTexts } from './texts/views';

/** The Fantasy Land engine. A world is never over, and a spectator's score is the best in it. */
export const fantasyLand: Engine<
  FantasyLandOptions,
  FantasyLandState,
  FantasyLandAction,
  FantasyLandEvent,
  FantasyLandView,
  FantasyLandReason
> = defineEngine({
  id: 'fantasy-land',
  rulesVersion: 1,
  options: optionsSchema,
  resolve: resolveOptions,
  state: stateSchema,
  check: checkState,
  actions,
  init,
  step,
  legalActions: listLegal,
  score: scoreOf,
  view: viewOf,
  render: (view) => renderIn(viewTexts, view),
  fingerprint,
  visibleEvents: (events, player) => events.filter(({ to }) => to === null || to === player),
  isPlayerAction: (action, player) => action.type === 'command' && (player === undefined || action.player === player),
  schedule: monthAlone,
  cost,
  copy: copyState,
  fastCheck,
});
