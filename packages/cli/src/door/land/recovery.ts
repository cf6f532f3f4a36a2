// Starting over, and going back.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { serialize } from '@stepcade/core';
import { describe, isFault } from '@stepcade/core/internal';
import { hostView } from '@stepcade/fantasy-land';
import { failCommand } from '../../failure';
import { counted, formatTable, print } from '../../terminal/output';
import { backUpForUndo, backupPath, dailyBackups, dropBackupsAfter, undoBackups } from '../world/backups';
import { dateOf, today } from '../world/clock';
import { draftOf } from '../world/draft';
import { forgetLeap } from '../world/leaps';
import { statePath } from '../world/paths';
import { bestBackup, loadSave, readSave, requireWorld } from '../world/saves';
import { act, subcommand, tend } from './parts';

const allBackups = (dir: string) => [...dailyBackups(dir), ...undoBackups(dir)];

const restart = subcommand('restart', 'delete all players and high scores, and keep the areas')
  .requiredOption('--yes', 'confirm')
  .action((dir: string) =>
    act(dir, () => {
      backUpForUndo(dir);
      return { type: 'restart' };
    }),
  );

function backupRow(dir: string, name: string): string[] {
  const save = loadSave(backupPath(dir, name));
  if (isFault(save)) return [name, '', 'damaged'];
  const players = hostView(save.state).characters.filter(({ player }) => player !== null);
  return [name, dateOf(save.state) ?? '', counted(players.length, 'player')];
}

const backups = subcommand('backups', 'list the backups').action((dir: string) => {
  requireWorld(dir);
  const rows = allBackups(dir).map((name) => backupRow(dir, name));
  print(rows.length === 0 ? 'There are no backups yet.' : formatTable('lll', [['Backup', 'Date', 'Holds'], ...rows]));
});

function backupNamed(dir: string, given: string) {
  const name = basename(given, '.json');
  if (!allBackups(dir).includes(name))
    failCommand(`There is no backup ${describe(given)}. List them with: stepcade land backups ${dir}`);
  const save = loadSave(backupPath(dir, name));
  return isFault(save) ? failCommand(`The backup ${name} is damaged: ${save.message}`) : { ...save, name };
}

const restore = subcommand('restore', 'replace the world with a backup')
  .argument('[backup]', 'its name in "land backups" (default: the newest daily one that is whole)')
  .action((dir: string, given: string | undefined) =>
    tend(dir, (write) => {
      const now = today();
      const backup = given === undefined ? bestBackup(dir) : backupNamed(dir, given);
      if (!backup) failCommand(`The world in ${dir} has no daily backup that is whole`);
      const copy = existsSync(statePath(dir)) && backUpForUndo(dir);
      write(backup.text);
      forgetLeap(dir);
      if ((dateOf(backup.state) ?? backup.name) <= now) dropBackupsAfter(dir, now);
      print(`Restored the backup ${backup.name}.${copy ? ` What it replaced is now the backup ${copy}.` : ''}`);
    }),
  );

const rewind = subcommand('rewind', "set a world's date that is in the future back to today").action((dir: string) =>
  tend(dir, (write) => {
    const now = today();
    const draft = draftOf(readSave(dir).state);
    const date = dateOf(draft.state);
    if (date === null || date <= now) return print("The world's date is not in the future, so it was left as it is.");
    const copy = backUpForUndo(dir);
    draft.step({ type: 'newDay', date: now, rewind: true });
    write(serialize(draft.state));
    forgetLeap(dir);
    dropBackupsAfter(dir, now);
    print(`Set the date back from ${date} to ${now}. The world as it was is now the backup ${copy}.`);
  }),
);

export const recoveryCommands = [restart, backups, restore, rewind];
