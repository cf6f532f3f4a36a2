// backups/DATE.json is the world as it last stood on that date. backups/undo-N.json is what a drastic change replaced.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../../failure';
import { makeFolder } from '../../files/access';
import { readBytes } from '../../files/read';
import { replaceFile } from '../../files/replace';
import { backupsPath, privateAccess, statePath } from './paths';

const DAYS_KEPT = 7;
const MONTHS_KEPT = 3;
const UNDOS_KEPT = 5;

export const backupPath = (folder: string, name: string): string => join(backupsPath(folder), `${name}.json`);

const newestFirst = (a: string, b: string) => b.localeCompare(a, 'en', { numeric: true });

function backupsLike(folder: string, pattern: RegExp): string[] {
  const files = existsSync(backupsPath(folder)) ? readdirSync(backupsPath(folder)) : [];
  return files.flatMap((file) => pattern.exec(file)?.[1] ?? []).sort(newestFirst);
}

/** Their dates, newest first. */
export const dailyBackups = (folder: string): string[] => backupsLike(folder, /^(\d{4}-\d\d-\d\d)\.json$/);

/** Their names, newest first. */
export const undoBackups = (folder: string): string[] => backupsLike(folder, /^(undo-\d{1,9})\.json$/);

export function writeBackup(folder: string, name: string, content: string | Uint8Array): void {
  const access = privateAccess(folder);
  attempt(`Cannot write to the folder ${backupsPath(folder)}`, () => makeFolder(backupsPath(folder), access));
  replaceFile(backupPath(folder, name), content, { access });
}

function dropBackups(folder: string, names: readonly string[]): void {
  for (const name of names) rmSync(backupPath(folder, name), { force: true });
}

/** Backups of days that never were would pass for the newest. */
export function dropBackupsAfter(folder: string, date: string): void {
  const later = dailyBackups(folder).filter((other) => other > date);
  dropBackups(folder, later);
}

/** Each month's last is kept for longer, so that a season outlives a clock that is wrong for weeks. */
export function backUpDay(folder: string, date: string, save: string): void {
  writeBackup(folder, date, save);
  const dates = dailyBackups(folder).filter((other) => other <= date);
  const monthEnds = dates.filter((other, at) => other.slice(0, 7) !== dates[at - 1]?.slice(0, 7));
  const kept = [...dates.slice(0, DAYS_KEPT), ...monthEnds.slice(0, MONTHS_KEPT)];
  const outdated = dates.filter((other) => !kept.includes(other));
  dropBackups(folder, outdated);
}

/** Copies the save before a drastic change, whatever it holds, and returns the copy's name. */
export function backUpForUndo(folder: string): string {
  const earlier = undoBackups(folder);
  const latest = Number(earlier[0]?.slice('undo-'.length) ?? 0);
  const name = `undo-${latest + 1}`;
  writeBackup(folder, name, readBytes(statePath(folder)));
  dropBackups(folder, earlier.slice(UNDOS_KEPT - 1));
  return name;
}
