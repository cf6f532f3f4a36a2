import { dayNumber, monthOf } from '../../model/calendar';
import { type Draft, edit } from '../draft';

/** Sets the calendar back, for a world that a wrong clock has taken ahead. Everyone must be logged out. */
export function rewind(draft: Draft, from: string, date: string): void {
  const { state } = draft;
  const day = Math.max(1, state.day - (dayNumber(from) - dayNumber(date)));
  state.day = day;
  // Those months have yet to end.
  state.winners = Object.freeze(state.winners.filter(({ month }) => month < monthOf(date)));
  state.characters.forEach(({ lastDay, missedDays }, who) => {
    if (lastDay === null || lastDay <= day) return;
    // They get today's turns, and make up none of the days that never were.
    Object.assign(edit(draft, who), { lastDay: day - 1, missedDays: Math.max(0, missedDays - (lastDay - day)) });
  });
}
