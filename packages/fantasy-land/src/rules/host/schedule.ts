import type { Schedule } from '@stepcade/core';
import type { Action } from '../../model/actions';
import { findPlayer } from '../../model/roster';
import type { State } from '../../model/state';

const player = 'Entrant';
const DAYS = 31;

/**
 * A competition is January 2000, alone among the robots. The day advances when the entrant quits or is out of turns,
 * and the game is scored on the last, before the restart.
 */
export const monthAlone: Schedule<State, Action> = {
  player,
  next(state) {
    const tomorrow = () => ({ type: 'newDay', date: `2000-01-${`${state.day + 1}`.padStart(2, '0')}` }) as const;
    if (state.date === null) return tomorrow();
    const who = findPlayer(state, player);
    if (who === undefined) return { type: 'join', player };
    const { visit, turns, duel, lastDay } = state.characters[who];
    if (visit) return turns > 0 || duel ? 'play' : { type: 'logout', player };
    if (lastDay !== state.day) return { type: 'login', player };
    return state.day === DAYS ? 'end' : tomorrow();
  },
};
