import { basename } from 'node:path';
import { openReplay, serialize } from '@stepcade/core';
import { printable } from '@stepcade/core/internal';
import { Command } from 'commander';
import { attempt, failCommand, reportFailure } from '../failure';
import { readReplay } from '../files/read';
import {
  addScore,
  formatList,
  formatSubmission,
  gameFolder,
  listPath,
  listsOf,
  namesIn,
  readList,
  scoresFolder,
  usualList,
} from '../files/score-lists';
import { gameOf, gamesWith, loadGame } from '../games';
import type { HostedGame } from '../games/hosted';
import { counted, print } from '../terminal/output';
import { gameOption, limitsFrom, maxWorkOption, type WorkFlags, wholeNumber } from './flags';
import { GAME_ARGUMENT } from './game-flags';

export const scoresCommand = new Command('scores').description('show and add to the high-score lists').addHelpText(
  'after',
  `
Lists are kept in the folder scores of $STEPCADE_HOME, which is ~/.stepcade by default.

Examples:
  stepcade scores
  stepcade scores add game.json --initials ANN --list office
  stepcade scores replay columns 1 --list office > best.json
  stepcade scores show ./my-game.mjs`,
);

scoresCommand
  .command('show', { isDefault: true })
  .description('show every list, or those of one game')
  .argument('[game]', GAME_ARGUMENT)
  .option('--list <name>', 'only this list')
  .addOption(gameOption())
  .action(show);

scoresCommand
  .command('add')
  .description('verify a replay and enter its score')
  .argument('<file>', 'a replay')
  .requiredOption('--initials <name>', 'who played it')
  .option('--list <name>', 'the list, which is made if it is new (default: one for these options)')
  .option('--one-game', "a new list takes only this replay's seed")
  .addOption(gameOption())
  .addOption(maxWorkOption())
  .action(add);

scoresCommand
  .command('replay')
  .description('print the replay behind a score')
  .argument('<game>', GAME_ARGUMENT)
  .argument('<rank>', 'its place in the list', wholeNumber(1))
  .option('--list <name>', 'the list', 'standard')
  .action(async (source: string, rank: number, { list }: { list: string }) => {
    const { engine } = await loadGame(source);
    const { entries } = readList(engine, listPath(engine, list));
    if (rank > entries.length) failCommand(`The list has only ${counted(entries.length, 'score')}`);
    print(serialize(entries[rank - 1].replay));
  });

async function show(source: string | undefined, { list, game }: { list?: string; game?: string[] }): Promise<void> {
  const games = source === undefined ? await gamesWith(game) : [await loadGame(source)];
  const lists = games
    .filter((each) => each === games.find(({ engine }) => engine.id === each.engine.id))
    .flatMap(({ engine }) => listsOf(engine).map((path) => ({ engine, path })))
    .filter(({ engine, path }) => list === undefined || path === listPath(engine, list));
  const others = source === undefined ? foldersOfOthers(games) : [];
  if (lists.length + others.length === 0) print('There are no scores yet.');
  for (const { engine, path } of lists) {
    try {
      print(`${formatList(readList(engine, path))}\n`);
    } catch (error) {
      reportFailure(error); // one damaged list must not hide the rest
    }
  }
  if (others.length > 0)
    print(printable(`To see the scores of ${others.join(', ')}, give the game's module with --game.`));
}

function foldersOfOthers(games: readonly HostedGame[]): string[] {
  const known = games.map(({ engine }) => basename(gameFolder(engine)));
  return namesIn(scoresFolder()).filter((name) => !known.includes(name));
}

interface AddFlags extends WorkFlags {
  readonly initials: string;
  readonly list?: string;
  readonly oneGame?: boolean;
  readonly game?: string[];
}

async function add(file: string, flags: AddFlags): Promise<void> {
  const games = await gamesWith(flags.game);
  const limits = limitsFrom(flags);
  const document = readReplay(file);
  const { engine } = attempt(`Cannot enter ${file}`, () => gameOf(document, games));
  // Only read here: entering it plays it, and that may take many seconds.
  const { replay } = attempt(`Cannot enter ${file}`, () => openReplay(engine, document));
  const list = flags.list ?? usualList(engine, replay.config);
  const submission = await addScore(engine, list, flags.initials, replay, { oneGame: flags.oneGame, limits });
  if (!submission.ok) failCommand(`Cannot enter ${file}: ${submission.message}`);
  print(formatSubmission(submission));
}
