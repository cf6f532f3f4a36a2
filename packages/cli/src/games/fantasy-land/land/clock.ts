// The world's date goes by the host's clock, which may be wrong.
import { type FantasyLandState, fantasyLand } from '@stepcade/fantasy-land';
import { latestBackup } from './saves';
import { today } from './today';

export const dateOf = (state: FantasyLandState): string | null => fantasyLand.view(state).date;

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
