// New days, the ends of months, and restarts.
import type { FantasyLandAction } from '../../model/actions';
import { dayNumber, monthOf } from '../../model/calendar';
import { type Item, isCharm } from '../../model/items';
import { ranking } from '../../model/roster';
import type { Refusal } from '../commands/rule';
import { announce, chronicle, type Draft, edit, lastOf, tell } from '../draft';
import { deal, scatter } from '../floors';
import { logOut } from './visits';

/** A century of months. */
export const MOST_WINNERS = 1200;

export function newDay(draft: Draft, action: FantasyLandAction & { type: 'newDay' }): Refusal {
  const { date } = action;
  const { state } = draft;
  const before = state.date;
  if (date === before) return false;
  if (before !== null && date < before && !action.rewind) return 'earlier-date';
  logEveryoneOut(draft);
  if (before === null) state.day++;
  else if (date < before) rewind(draft, before, date);
  else advance(draft, before, date);
  state.date = date;
  state.characters.forEach(({ barred, bouts, lastDay, items }, who) => {
    if (barred || bouts.length > 0) Object.assign(edit(draft, who), { barred: false, bouts: [] });
    const isAbsent = lastDay !== null && state.day - lastDay > state.config.absentDays;
    if (isAbsent)
      keepOnly(
        draft,
        who,
        items.filter((item) => !isCharm(item)),
      );
  });
  announce(draft, { type: 'newDay', date });
  return false;
}

function advance(draft: Draft, from: string, date: string): void {
  const { state } = draft;
  if (state.config.season === 'monthly' && monthOf(date) !== monthOf(from)) endSeason(draft, monthOf(from));
  state.day += dayNumber(date) - dayNumber(from);
}

/** Scatters whatever a player holds beyond these. */
export function keepOnly(draft: Draft, who: number, kept: readonly Item[]): void {
  const lost = [...draft.state.characters[who].items];
  if (lost.length === kept.length) return;
  for (const item of kept) lost.splice(lost.indexOf(item), 1);
  edit(draft, who).items = [...kept];
  scatter(draft.state, lost);
  tell(draft, who, { type: 'scattered', items: lost });
}

function logEveryoneOut(draft: Draft): void {
  for (const [who, { visit }] of draft.state.characters.entries()) if (visit) logOut(draft, who);
}

function endSeason(draft: Draft, month: string): void {
  const { state } = draft;
  const [best] = ranking(state);
  if (best !== undefined) {
    const winner = Object.freeze({ month, name: state.roster[best].name, score: state.characters[best].score });
    state.winners = lastOf([...state.winners, winner], MOST_WINNERS);
    chronicle(draft, 'champion', winner.name);
  }
  beginGame(draft, state.config.retention);
}

export function restart(draft: Draft): void {
  logEveryoneOut(draft);
  draft.state.history = draft.state.winners = Object.freeze([]);
  beginGame(draft, false);
}

function beginGame(draft: Draft, keepsPlayers: boolean): void {
  const { state } = draft;
  if (!keepsPlayers) {
    state.roster = [];
    state.characters = [];
  }
  state.roster.forEach(({ id }, who) => {
    // A robot scores only by blocking, and keeps its defences.
    Object.assign(edit(draft, who), id === null ? { score: 0 } : { score: state.config.startingScore, items: [] }, {
      inbox: [],
    });
  });
  state.mailBytes = 0;
  deal(state);
  announce(draft, { type: 'restarted' });
}

/** Sets the calendar back, for a world that a wrong clock has taken ahead. Everyone must be logged out. */
function rewind(draft: Draft, from: string, date: string): void {
  const { state } = draft;
  const day = state.day - (dayNumber(from) - dayNumber(date));
  state.day = Math.max(1, day); // the world itself may have begun in the future
  // Those months have yet to end.
  state.winners = Object.freeze(state.winners.filter(({ month }) => month < monthOf(date)));
  state.characters.forEach(({ lastDay, missedDays }, who) => {
    if (lastDay === null || lastDay <= day) return;
    // They get today's turns, and make up none of the days that never were.
    const me = edit(draft, who);
    me.lastDay = state.day - 1;
    me.missedDays = Math.max(0, missedDays - (lastDay - day));
  });
}
