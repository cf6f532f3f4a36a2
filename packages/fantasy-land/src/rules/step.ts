import type { Step } from '@stepcade/core';
import { accept, type Header, reject } from '@stepcade/core/kit';
import type { FantasyLandAction, FantasyLandReason } from '../model/actions';
import type { FantasyLandEvent } from '../model/events';
import { folded } from '../model/names';
import { type Config, requireDistinctRobots } from '../model/options';
import { findPlayer } from '../model/roster';
import type { State } from '../model/state';
import { refusalOf, ruleFor } from './commands';
import { draftOf } from './draft';
import { deal } from './floors';
import { actAsHost } from './host';

export function step(state: State, action: FantasyLandAction): Step<State, FantasyLandEvent, FantasyLandReason> {
  if (action.type !== 'command') {
    const draft = draftOf(state);
    const refusal = actAsHost(draft, action);
    return refusal ? reject(state, refusal) : accept(draft.state, draft.events);
  }
  const who = findPlayer(state, action.player);
  if (who === undefined) return reject(state, 'unknown-player');
  const refusal = refusalOf(state, who, action.command);
  if (refusal) return reject(state, refusal);
  const draft = draftOf(state);
  ruleFor(action.command).perform(draft, who, action.command);
  return accept(draft.state, draft.events);
}

export function init({ config, key }: Header<Config>): State {
  requireDistinctRobots(config.robots, folded);
  const none = Object.freeze([]);
  const counts = { placed: 0, worded: 0, date: null, day: 0, itemCount: 0, mailBytes: 0 };
  const lists = { floors: none, roster: none, characters: [], history: none, winners: none };
  const state: State = { engine: 'fantasy-land', format: 1, config, key, ...counts, ...lists };
  deal(state);
  return state;
}
