// Reading a world's save and its backups.
import { existsSync } from 'node:fs';
import { deserialize, StepcadeError } from '@stepcade/core';
import { isFault, orFault } from '@stepcade/core/internal';
import { type FantasyLandState, fantasyLand } from '@stepcade/fantasy-land';
import { failCommand } from '../../failure';
import { readText } from '../../files/read';
import { backupPath, dailyBackups } from './backups';
import { dateOf, today } from './clock';
import { statePath } from './paths';

export interface Save {
  readonly text: string;
  readonly state: FantasyLandState;
}

/** The save, or what is wrong with it. */
export function loadSave(path: string): Save | StepcadeError {
  return orFault(() => {
    const text = readText(path);
    return { text, state: deserialize(fantasyLand, text) };
  });
}

/** A folder that has lost its save is still a world while it has backups. */
export const hasWorld = (folder: string): boolean => existsSync(statePath(folder)) || dailyBackups(folder).length > 0;

export function requireWorld(folder: string): void {
  if (!hasWorld(folder)) failCommand(`There is no world in ${folder}. Make one with: stepcade land create ${folder}`);
}

/** The newest daily backup that loads, of those up to a date. */
function latestBackup(folder: string, until: string): (Save & { readonly name: string }) | undefined {
  for (const name of dailyBackups(folder).filter((date) => date <= until)) {
    const save = loadSave(backupPath(folder, name));
    if (!isFault(save)) return { ...save, name };
  }
  return undefined;
}

/** What to restore if none is named. One from the future is better than none. */
export const bestBackup = (folder: string) => latestBackup(folder, today()) ?? latestBackup(folder, '9999-12-31');

export function readSave(folder: string): Save {
  const path = statePath(folder);
  const save = loadSave(path);
  if (!isFault(save)) return save;
  if (save.code === 'unsupported') throw new StepcadeError(save.code, `Cannot open ${path}: ${save.message}`);
  const fault = existsSync(path) ? `is damaged, and was left as it is: ${save.message}` : 'is missing';
  const backup = bestBackup(folder);
  const remedy = backup
    ? `Bring back ${backupPath(folder, backup.name)} with: stepcade land restore ${folder}`
    : 'It has no daily backup for stepcade land restore to bring back';
  throw new StepcadeError(save.code, `The world ${path} ${fault}. ${remedy}`);
}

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
