import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { serialize, verifyReplay } from '@stepcade/core';
import { Command } from 'commander';
import { attempt, refuse, reportFailure } from '../failure';
import { readJson } from '../files/read';
import {
  addScore,
  formatList,
  formatSubmission,
  listPath,
  readList,
  scoresFolder,
  usualList,
} from '../files/score-lists';
import { GAME_IDS, gameNamed, gameOf } from '../games';
import { counted, print } from '../terminal/output';
import { wholeNumber } from './flags';

export const scoresCommand = new Command('scores').description('show and add to the high-score lists').addHelpText(
  'after',
  `
Lists are kept in the folder scores of $STEPCADE_HOME, which is ~/.stepcade by default.

Examples:
  stepcade scores
  stepcade scores add game.json --initials ANN --list office
  stepcade scores replay columns 1 --list office > best.json`,
);

scoresCommand
  .command('show', { isDefault: true })
  .description('show every list, or those of one game')
  .argument('[game]', GAME_IDS.join(', '))
  .option('--list <name>', 'only this list')
  .action((id: string | undefined, { list }: { list?: string }) => {
    const paths = (id === undefined ? GAME_IDS : [id]).map(gameNamed).flatMap(({ engine }) => {
      const folder = join(scoresFolder(), engine.id);
      const names = existsSync(folder) ? readdirSync(folder).filter((name) => /^[^.].*\.json$/.test(name)) : [];
      return names
        .sort()
        .map((name) => join(folder, name))
        .filter((path) => list === undefined || path === listPath(engine, list));
    });
    if (paths.length === 0) print('There are no scores yet.');
    for (const path of paths) {
      try {
        print(`${formatList(readList(path))}\n`);
      } catch (error) {
        reportFailure(error); // one damaged list must not hide the rest
      }
    }
  });

scoresCommand
  .command('add')
  .description('verify a replay and enter its score')
  .argument('<file>', 'a replay')
  .requiredOption('--initials <name>', 'who played it')
  .option('--list <name>', 'the list, which is made if it is new (default: one for these options)')
  .option('--one-game', "a new list takes only this replay's seed")
  .action(async (file: string, flags: { initials: string; list?: string; oneGame?: boolean }) => {
    const document = readJson(file);
    const { engine } = attempt(`Cannot enter ${file}`, () => gameOf(document));
    const verdict = verifyReplay(engine, document);
    if (!verdict.ok) refuse(`Cannot enter ${file}: ${verdict.message}`);
    const list = flags.list ?? usualList(engine, verdict.replay.config);
    const submission = await addScore(engine, list, flags.initials, verdict.replay, flags.oneGame);
    if (!submission.ok) refuse(`Cannot enter ${file}: ${submission.message}`);
    print(formatSubmission(submission));
  });

scoresCommand
  .command('replay')
  .description('print the replay behind a score')
  .argument('<game>', GAME_IDS.join(', '))
  .argument('<rank>', 'its place in the list', wholeNumber(1))
  .option('--list <name>', 'the list', 'standard')
  .action((id: string, rank: number, { list }: { list: string }) => {
    const { entries } = readList(listPath(gameNamed(id).engine, list));
    print(serialize((entries[rank - 1] ?? refuse(`The list has only ${counted(entries.length, 'score')}`)).replay));
  });
