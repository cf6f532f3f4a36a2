import type { FantasyLandAction } from '../../model/actions';
import { findNamed, findPlayer } from '../../model/roster';
import type { Refusal } from '../commands/rule';
import type { Draft } from '../draft';
import { newDay, restart } from './days';
import { configure, correct, remove, revive } from './upkeep';
import { join, logIn, logOut } from './visits';

export function actAsHost(draft: Draft, action: Exclude<FantasyLandAction, { type: 'command' }>): Refusal {
  switch (action.type) {
    case 'join':
      return join(draft, action);
    case 'newDay':
      return newDay(draft, action);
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
