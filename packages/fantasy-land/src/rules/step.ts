import type { Step } from '@stepcade/core';
import { accept, reject } from '@stepcade/core/kit';
import type { FantasyLandAction, FantasyLandReason } from '../model/actions';
import type { FantasyLandEvent } from '../model/events';
import { findPlayer } from '../model/roster';
import type { State } from '../model/state';
import { refusalOf, ruleFor } from './commands';
import { draftOf } from './draft';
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
