import { basename } from 'node:path';
import { StepcadeError } from '@stepcade/core';
import { printable } from '@stepcade/core/internal';
import { Command } from 'commander';
import { reportFailure } from '../../failure';
import { gameOption } from '../../flags';
import { gamesWith, loadGame } from '../../games';
import type { HostedGame } from '../../games/hosted';
import { formatList } from '../../scores/format';
import { gameFolder, listPath, listsOf, namesIn, scoresFolder } from '../../scores/lists';
import { type Survey, surveyList } from '../../scores/survey';
import { print } from '../../terminal/output';
import { GAME_ARGUMENT } from '../game-flags';
import { loadSchedule, scheduleOption } from './schedule';

interface Flags {
  readonly list?: string;
  readonly verify?: boolean;
  readonly json?: boolean;
  readonly schedule?: string;
  readonly game?: string[];
}

export const showCommand = new Command('show')
  .description('show every list, or those of one game')
  .argument('[game]', GAME_ARGUMENT)
  .option('--list <name>', 'only this list')
  .option('--verify', 'verify every entry by its replay')
  .option('--json', 'print the lists as JSON, without their replays')
  .addOption(scheduleOption())
  .addOption(gameOption())
  .action(run);

async function run(source: string | undefined, { list, verify, json, schedule, game }: Flags): Promise<void> {
  const games = source === undefined ? await gamesWith(game) : [await loadGame(source)];
  const checks = { verify, schedule: await loadSchedule(schedule) };
  const lists = games
    .filter((each) => each === games.find(({ engine }) => engine.id === each.engine.id))
    .flatMap(({ engine }) => listsOf(engine).map((path) => ({ engine, path })))
    .filter(({ engine, path }) => list === undefined || path === listPath(engine, list));
  const summaries: object[] = [];
  for (const { engine, path } of lists) {
    try {
      const survey = surveyList(engine, path, checks);
      const { table, entries, damage } = survey;
      if (json) summaries.push(summaryOf(survey));
      else if (entries.length > 0 || damage.size === 0) print(`${formatList(engine, table, entries)}\n`);
      for (const message of damage.values()) reportFailure(new StepcadeError('invalid-file', message));
    } catch (error) {
      reportFailure(error); // one damaged list must not hide the rest
    }
  }
  const others = source === undefined ? foldersOfOthers(games) : [];
  if (json) print(JSON.stringify(summaries, null, 2));
  else if (others.length > 0)
    print(printable(`To see the scores of ${others.join(', ')}, give the game's module with --game.`));
  else if (lists.length === 0) print('There are no scores yet.');
}

const summaryOf = ({ table, entries }: Survey) => ({
  ...table,
  entries: entries.map(({ replay, ...entry }) => ({ ...entry, seed: replay.seed })),
});

function foldersOfOthers(games: readonly HostedGame[]): string[] {
  const known = games.map(({ engine }) => basename(gameFolder(engine)));
  return namesIn(scoresFolder()).filter((name) => !known.includes(name));
}
