// The world's date goes by the host's clock, which may be wrong.
import { type FantasyLandState, fantasyLand, hostView } from '@stepcade/fantasy-land';
import { dailyBackups, dropBackupsAfter, setAside } from './backups';
import { logError } from './logs';
import { latestBackup } from './saves';
import { type Sitting, sittingAt } from './sitting';
import { today } from './today';

const DAY_MS = 86_400_000;

export const dateOf = (state: FantasyLandState): string | null => fantasyLand.view(state).date;

const daysFrom = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** What to tell the keeper if the world is ahead of the clock. */
export function futureDateProblem(folder: string, state: FantasyLandState): string | undefined {
  const date = dateOf(state);
  const now = today();
  if (date === null || date <= now) return undefined;
  const backup = latestBackup(folder, now);
  const restoring =
    backup && `, or go back to how it stood before with: stepcade land restore ${folder} ${backup.name}`;
  return (
    `The world's date, ${date}, is in the future: today is ${now}, and no day brings turns until then. ` +
    `If the clock is right, set the date back with: stepcade land rewind ${folder}${restoring ?? ''}`
  );
}

/**
 * A long gap between callers looks like a clock that is ahead, so only a later reading can tell. If that one agrees
 * with the day before the leap, and the world has had just the one day since, this returns the world without the leap.
 */
export function withoutLeap(folder: string, state: FantasyLandState, now: string): FantasyLandState {
  const date = dateOf(state);
  // A day's difference may be only that of two time zones.
  if (date === null || daysFrom(now, date) <= 1) return state;
  const before = dailyBackups(folder).find((other) => other < date);
  if (before === undefined || before > now || daysFrom(before, now) >= daysFrom(now, date)) return state;
  const backup = latestBackup(folder, before);
  if (backup?.name !== before) return state;

  const copy = setAside(folder);
  dropBackupsAfter(folder, now);
  logError(
    folder,
    `The clock read ${date} by mistake, and that was undone. The backup ${copy} has the world as it was`,
  );
  // A leap on the world's very first day has cost it nothing but its date.
  const isUnharmed = dateOf(backup.state) === null;
  const sitting = sittingAt(isUnharmed ? state : backup.state);
  sitting.step({ type: 'newDay', date: now, rewind: isUnharmed });
  keepNewcomers(sitting, state);
  return sitting.state;
}

/** Whoever joined on the day that never was keeps their character. The rules refuse those who have one. */
function keepNewcomers(sitting: Sitting, replaced: FantasyLandState): void {
  for (const { player, name, side, seeks, portrait } of hostView(replaced).characters) {
    if (player !== null)
      sitting.step({ type: 'join', player, alias: name, side, seeks, portrait: portrait ?? undefined });
  }
}
