import { dayNumber, monthOf } from '../../model/calendar';
import { type Draft, edit } from '../draft';

/** Sets the calendar back, for a world that a wrong clock has taken ahead. Everyone must be logged out. */
export function rewind(draft: Draft, from: string, date: string): void {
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
