import type { Engine } from '@stepcade/core';
import { defineEngine } from '@stepcade/core/kit';
import { actions, type FantasyLandAction, type FantasyLandReason } from './model/actions';
import { cost } from './model/cost';
import type { FantasyLandEvent } from './model/events';
import { type FantasyLandOptions, optionsSchema, resolveOptions } from './model/options';
import { renderIn } from './model/render';
import { scoreOf } from './model/roster';
import { checkState, stateSchema } from './model/saves';
import { copyState, type FantasyLandState, fingerprint } from './model/state';
import { type FantasyLandView, viewOf } from './model/view';
import { monthAlone } from './rules/host/schedule';
import { listLegal } from './rules/legal';
import { init, step } from './rules/step';
import { viewTexts } from './texts/views';

/**
 * The Fantasy Land engine: one world that many players share, each for a few turns a day.
 *
 * Its methods are pure functions. They never change a state, so keep the one that `step` returns. The
 * [rules page](../../../docs/rules/fantasy-land.md) covers turns, duels, mail and seasons.
 *
 * 1. **Start** with `init`, a long secret seed and any {@link FantasyLandOptions}.
 * 2. **Let time pass** with the {@link FantasyLandAction} `newDay`. There are no ticks.
 * 3. **Let players in** with `join`, once each, and with `login` and `logout` for each visit.
 * 4. **Act** by wrapping a player's {@link Command} in a `command` action. `step` returns the next state and each
 * {@link FantasyLandEvent}, or a {@link FantasyLandReason} for rejecting it.
 * 5. **Show** each player only their own `view` and `visibleEvents`, never the state.
 *
 * A world is never over. With no player, `status` gives the best score in it. `legalActions` lists a player's commands,
 * except `write`.
 *
 * @throws `invalid-seed` or `invalid-option` from `init`, and `invalid-action` or `invalid-state` from `step`, if the
 * input is malformed. A move that the rules forbid does not throw.
 *
 * @example
 * ```ts
 * import { type Command, fantasyLand, narrate } from 'stepcade/fantasy-land';
 *
 * // Start a world and its first day, and let a player in.
 * let state = fantasyLand.init('a long secret seed');
 * state = fantasyLand.step(state, { type: 'newDay', date: '2030-05-01' }).state;
 * state = fantasyLand.step(state, { type: 'join', player: 'ann', alias: 'Willow' }).state;
 * state = fantasyLand.step(state, { type: 'login', player: 'ann' }).state;
 *
 * // Act. Only the command comes from the client: the host says whose it is.
 * const command: Command = { type: 'go', direction: 'north' };
 * const walk = fantasyLand.step(state, { type: 'command', player: 'ann', command });
 *
 * // Show that player what they may see.
 * const seen = fantasyLand.visibleEvents(walk.events, 'ann');
 * console.log(seen.map((event) => narrate(event, 'Willow')).join('\n'));
 * // => Off you go.
 * console.log(fantasyLand.render(fantasyLand.view(walk.state, 'ann')));
 * // => You are At The Market Cross at area #2
 * // => Exits: north, south, east, west
 * // => Lying here: Siren Song, Frost
 * // => Willow of the Sun: 200 points, 49 turns, resistance 10, experience 0
 * ```
 *
 * @category Hosting
 */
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
});
