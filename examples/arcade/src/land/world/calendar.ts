import { fantasyLand } from 'stepcade/fantasy-land';
import { openSlot } from '../../page/storage';
import { applyHouseRules } from './hosting';
import type { World } from './world';

const DATE = /\d{4}-\d\d-\d\d/;
const DAY_MS = 86_400_000;
const MINUTE_MS = 60_000;

/** The clock's date when it was last read. By it, a world that is ahead of the clock still gets a day for each real one. */
const clockSlot = openSlot('land-clock', 'the date of the last visit', (text) => DATE.exec(text)?.[0]);

const dateAt = (time: number) => new Date(time).toISOString().slice(0, 10);
const dateOf = (world: World) => fantasyLand.view(world.state).date;

/** By the device's own clock and time zone. */
export const today = (): string => dateAt(Date.now() - new Date().getTimezoneOffset() * MINUTE_MS);

/** How far a world has run ahead of the clock, by days that were ended early or by a clock that was wrong. */
export function daysAhead(world: World): number {
  return Math.max(0, (Date.parse(dateOf(world) ?? today()) - Date.parse(today())) / DAY_MS);
}

/** Begins a new day if a real one has begun. A clock that goes back changes nothing. */
export function followClock(world: World): void {
  const now = today();
  const before = clockSlot.read();
  if (now !== before) clockSlot.write(now);
  if ((dateOf(world) ?? '') < now) beginDay(world, now);
  else if (before && before < now) endDay(world);
}

/** Goes on to the next day without waiting for it. */
export function endDay(world: World): void {
  beginDay(world, dateAt(Date.parse(dateOf(world) ?? today()) + DAY_MS));
}

/** Sets the world's date back to the clock's. Everyone keeps all that they have. */
export function rewindToToday(world: World): void {
  world.play({ type: 'newDay', date: today(), rewind: true });
}

function beginDay(world: World, date: string): void {
  applyHouseRules(world);
  world.play({ type: 'newDay', date });
}
