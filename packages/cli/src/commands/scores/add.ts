import { type Json, openReplay } from '@stepcade/core';
import { Command } from 'commander';
import { attempt, failAttempt, failCommand } from '../../failure';
import { jsonOrText, readReplay } from '../../files/read';
import { gameOption, limitsFrom, maxWorkOption, type WorkFlags } from '../../flags';
import { gameOf, loadGames } from '../../games';
import { addScore } from '../../scores/changes';
import { formatSubmission } from '../../scores/format';
import { usualList } from '../../scores/lists';
import { print } from '../../terminal/output';
import { loadSchedule, scheduleOption } from './schedule';

interface Flags extends WorkFlags {
  readonly initials: string;
  readonly list?: string;
  readonly oneGame?: boolean;
  readonly data?: string;
  readonly schedule?: string;
  readonly game?: string[];
}

export const addCommand = new Command('add')
  .description('verify a replay and enter its score')
  .argument('<file>', 'a replay')
  .requiredOption('--initials <name>', 'who played it')
  .option('--list <name>', 'the list, which is made if it is new (default: one for these options)')
  .option('--one-game', "a new list takes only this replay's seed")
  .option('--data <value>', 'your own data on the entry, such as a user id, as JSON or plain text')
  .addOption(scheduleOption())
  .addOption(gameOption())
  .addOption(maxWorkOption())
  .action(run);

async function run(file: string, flags: Flags): Promise<void> {
  const games = await loadGames(flags.game);
  const document = readReplay(file);
  const game = await gameOf(document, games).catch((error) => failAttempt(`Cannot enter ${file}`, error));
  const { engine } = game;
  // Only read here: entering it plays it, and that may take many seconds.
  const { replay } = attempt(`Cannot enter ${file}`, () => openReplay(engine, document));
  const list = flags.list ?? usualList(engine, replay.config);
  const submission = await addScore(game, list, flags.initials, replay, {
    oneGame: flags.oneGame,
    data: flags.data === undefined ? undefined : (jsonOrText(flags.data) as Json),
    limits: limitsFrom(flags),
    schedule: await loadSchedule(flags.schedule),
  });
  if (!submission.ok) failCommand(`Cannot enter ${file}: ${submission.message}`);
  print(formatSubmission(engine, flags.initials, submission));
}
