import { type Engine, type Seed, type Step, seedKey } from '@stepcade/core';
import { accepted, rejected, requireState } from '@stepcade/core/internal';
import { type FantasyLandAction, type FantasyLandReason, isPlainlySound, parseAction } from './model/actions';
import type { FantasyLandEvent } from './model/events';
import { type FantasyLandOptions, parseConfig } from './model/options';
import { describeView } from './model/render';
import { findNamed, findPlayer, ranking } from './model/roster';
import { parseState } from './model/saves';
import { copyState, type FantasyLandState, fingerprint, ID, type State } from './model/state';
import { type FantasyLandView, viewOf } from './model/view';
import { listLegal, refusalOf, ruleFor } from './rules/commands';
import type { Refusal } from './rules/commands/rule';
import { type Draft, draftOf } from './rules/draft';
import { deal } from './rules/floors';
import { newDay, restart } from './rules/host/days';
import { monthAlone } from './rules/host/schedule';
import { configure, correct, remove, revive } from './rules/host/upkeep';
import { join, logIn, logOut } from './rules/host/visits';

function init(seed: Seed, options?: unknown): State {
  const key = seedKey(seed);
  const none = Object.freeze([]);
  const counts = { placed: 0, worded: 0, date: null, day: 0, itemCount: 0, mailBytes: 0 };
  const lists = { floors: none, roster: none, characters: [], history: none, winners: none };
  const state = copyState({ engine: ID, format: 1, config: parseConfig(options), key, ...counts, ...lists });
  deal(state);
  return state;
}

function step(state: State, input: FantasyLandAction): Step<State, FantasyLandEvent, FantasyLandReason> {
  requireState(state, ID);
  const action = isPlainlySound(input) ? input : parseAction(input);
  if (action.type !== 'command') {
    const draft = draftOf(state);
    const refusal = actAsHost(draft, action);
    return refusal ? rejected(state, refusal) : accepted(draft.state, draft.events);
  }
  const who = findPlayer(state, action.player);
  if (who === undefined) return rejected(state, 'unknown-player');
  const refusal = refusalOf(state, who, action.command);
  if (refusal) return rejected(state, refusal);
  const draft = draftOf(state);
  ruleFor(action.command).perform(draft, who, action.command);
  return accepted(draft.state, draft.events);
}

function actAsHost(draft: Draft, action: Exclude<FantasyLandAction, { type: 'command' }>): Refusal {
  switch (action.type) {
    case 'join':
      return join(draft, action);
    case 'newDay':
      return newDay(draft, action.date);
    case 'robots':
      return configure(draft, { robots: action.robots });
    case 'configure':
      return configure(draft, action.options);
    case 'revive':
      return revive(draft);
    case 'restart':
      restart(draft);
      return false;
    default:
      return actOnCharacter(draft, action);
  }
}

function actOnCharacter(
  draft: Draft,
  action: FantasyLandAction & { type: 'login' | 'logout' | 'remove' | 'correct' },
): Refusal {
  const { state } = draft;
  const robot = action.type === 'remove' ? action.robot : undefined;
  const who = robot === undefined ? findPlayer(state, action.player) : findNamed(state, robot);
  if (who === undefined || (robot !== undefined && state.roster[who].id !== null)) return 'unknown-player';
  if (action.type === 'login') return logIn(draft, who, action.node ?? null);
  if (action.type === 'correct') return correct(draft, who, action.changes);
  if (action.type === 'remove') remove(draft, who);
  else if (state.characters[who].visit) logOut(draft, who);
  else return 'not-logged-in';
  return false;
}

/** The Fantasy Land engine. A world is never over, and a spectator's score is the best in it. */
export const fantasyLand: Engine<
  FantasyLandOptions,
  FantasyLandState,
  FantasyLandAction,
  FantasyLandEvent,
  FantasyLandView,
  FantasyLandReason
> = {
  id: ID,
  rulesVersion: 1,
  init,
  step,
  legalActions(state: State, player) {
    const who = findPlayer(requireState(state, ID), player);
    return who === undefined ? [] : listLegal(state, who, player as string);
  },
  status(state: State, player) {
    const who =
      player === undefined ? ranking(requireState(state, ID))[0] : findPlayer(requireState(state, ID), player);
    return { over: false, score: who === undefined ? 0 : state.characters[who].score };
  },
  view: (state: State, player) => viewOf(requireState(state, ID), player),
  render: (view) => describeView(view),
  parseConfig,
  parseAction,
  parseState,
  fingerprint,
  visibleEvents: (events, player) => events.filter(({ to }) => to === null || to === player),
  isPlayerAction: (action, player) => action.type === 'command' && (player === undefined || action.player === player),
  schedule: monthAlone,
};
