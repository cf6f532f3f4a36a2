import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import { commandOf, entriesFrom, specsIn } from '../bots/entries';
import { identityOf } from '../bots/identity';
import { catchInterruption } from '../contest/interruption';
import { openLocalVenue } from '../contest/venue';
import { reportFailure } from '../failure';
import { isModulePath } from '../files/modules';
import { botLogsOption, gameOption, jobsOption } from '../flags';
import { GAME_IDS, gamesWith, loadGame } from '../games';
import { connect } from '../queue/redis';
import { serve } from '../queue/serve';

interface Flags {
  readonly queue: string;
  readonly bots?: string;
  readonly game?: string[];
  readonly jobs?: number;
  readonly botLogs?: boolean;
}

const NO_TERMS = { game: GAME_IDS[0], config: {}, maxActions: 1, thinkMs: 0, keepReplays: false, verify: false };

export const workerCommand = new Command('worker')
  .description('play the games that tournament --queue and match --queue hand out, until it is stopped')
  .requiredOption('--queue <address>', 'Valkey or Redis, as redis://HOST:PORT')
  .option('--bots <list>', 'the modules and programs that it may play, besides the built-in bots')
  .addOption(gameOption())
  .addOption(jobsOption('games to play at a time (default: one for each core)'))
  .addOption(botLogsOption())
  .addHelpText(
    'after',
    `
Example:
  stepcade worker --queue redis://localhost:6379 --bots './my-bot.mjs,exec:python3 bot.py'`,
  )
  .action(run);

async function run({ queue, bots = '', game, jobs = availableParallelism(), botLogs = false }: Flags): Promise<void> {
  const entries = entriesFrom(specsIn(bots).filter((spec) => spec.trim() !== ''));
  const own = entries.filter(({ source }) => commandOf(source) || isModulePath(source));
  // Any game will do to see that the programs start.
  const trial = openLocalVenue(await loadGame(GAME_IDS[0]), NO_TERMS, { width: 1, showsLog: false });
  await Promise.all(own.filter(({ source }) => commandOf(source)).map(trial.check)).finally(trial.close);
  const repertoire = {
    games: new Map((await gamesWith(game)).map((each) => [identityOf(each.source), each])),
    bots: new Map(own.map(({ source }) => [identityOf(source), source])),
  };
  const link = await connect(queue);
  const means = { width: jobs, showsLog: botLogs };
  await serve(link, repertoire, means, catchInterruption().signal).catch(reportFailure);
  // BullMQ would wait for its jobs, and for a server that is down. Their tournaments send them again.
  process.exit();
}
