// Joining, logging in and logging out.
import { addCapped } from '@stepcade/core/kit';
import type { FantasyLandAction } from '../../model/actions';
import { countBlockers } from '../../model/items';
import { folded, isBanned, isValidName } from '../../model/names';
import { MOST_CHARACTERS } from '../../model/people';
import { enrol, findNamed, findPlayer, isAnyoneIn, recover } from '../../model/roster';
import type { Character, State } from '../../model/state';
import type { Refusal } from '../commands/rule';
import { announce, chronicle, type Draft, edit, tell } from '../draft';
import { leaveEncounter } from '../endings';
import { tendRobots } from './robots';

/** `owner` may keep its own name in another case. A robot's name is taken even before the robot comes in. */
export function nameRefusal(state: State, name: string, owner?: number): Refusal {
  if (!isValidName(name)) return 'bad-name';
  const holder = findNamed(state, name);
  const isRobots = state.config.robots.some((robot) => folded(robot.name) === folded(name));
  return (holder === undefined ? isRobots : holder !== owner) && 'name-taken';
}

export function join(draft: Draft, action: FantasyLandAction & { type: 'join' }): Refusal {
  const { state } = draft;
  const { aliases, banList, portraits } = state.config;
  const { player, alias = player, side = 'sun', seeks = 'both', portrait = 1 } = action;
  if (findPlayer(state, player) !== undefined) return 'already-joined';
  if (state.roster.filter(({ id }) => id !== null).length >= MOST_CHARACTERS) return 'world-full';
  const name = (aliases ? alias : player).replace(/^ +| +$/g, '');
  const refusal = nameRefusal(state, name) || (aliases && isBanned(name, banList) && 'name-banned');
  if (refusal) return refusal;
  enrol(state, { id: player, name, side, seeks, portrait: portraits ? portrait : null, sayings: null });
  chronicle(draft, 'joined', name);
  return false;
}

export function logIn(draft: Draft, who: number, node: number | null): Refusal {
  const { state } = draft;
  const me = edit(draft, who);
  if (me.visit) return 'already-logged-in';
  if (me.barred) return 'barred-today';
  if (!isAnyoneIn(state)) tendRobots(draft);
  me.visit = { node, hasMap: false, findings: [] };
  if (me.recovering) recover(me, state.config);
  grantTurns(state, me);
  announce(draft, { type: 'loggedIn', name: state.roster[who].name });

  const { handSize, defensiveLimit } = state.config;
  if (defensiveLimit >= handSize && countBlockers(me.items) >= handSize) {
    const cost = Math.ceil(me.score / 2);
    me.score -= cost;
    tell(draft, who, { type: 'fined', cost });
  }
  return false;
}

/** A day's turns, and those of as many missed days as may be made up in one. The rest wait for later days. */
export function grantTurns({ day, config }: State, me: Character): void {
  if (me.lastDay === day) return;
  const missed = addCapped(me.missedDays, me.lastDay === null ? 0 : day - me.lastDay - 1);
  const madeUp = Math.min(missed, config.makeUpDays);
  me.turns = config.turnsPerDay * (1 + madeUp);
  me.missedDays = missed - madeUp;
  me.lastDay = day;
}

/** A challenger's encounter ends with their visit. A defender's goes on without them. */
export function logOut(draft: Draft, who: number): void {
  const me = edit(draft, who);
  if (me.duel?.role !== 'defender') leaveEncounter(draft, who);
  if (!me.visit) return; // a curse on the way out has seen to it
  me.visit = null;
  announce(draft, { type: 'loggedOut', name: draft.state.roster[who].name });
}
