import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import { reportFailure } from '../failure';
import { isModulePath } from '../files/modules';
import { GAME_IDS, gamesWith, loadGame } from '../games';
import { commandOf, entriesFrom, specsIn } from '../work/bots/entries';
import { identityOf } from '../work/bots/identity';
import { catchInterruption } from '../work/interruption';
import { checkApart } from '../work/play/checks';
import { connect } from '../work/queue/redis';
import { serve } from '../work/queue/serve';
import { openThreads } from '../work/threads';
import { botLogsOption, gameOption, jobsOption } from './flags';

interface Flags {
  readonly queue: string;
  readonly bots?: string;
  readonly game?: string[];
  readonly jobs?: number;
  readonly botLogs?: boolean;
}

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
  await checkApart(await loadGame(GAME_IDS[0]), own);
  const repertoire = {
    games: new Map((await gamesWith(game)).map((each) => [identityOf(each.source), each])),
    bots: new Map(own.map(({ source }) => [identityOf(source), source])),
  };
  const link = await connect(queue);
  const means = { threads: openThreads(jobs), width: jobs, showsLog: botLogs };
  await serve(link, repertoire, means, catchInterruption().signal).catch(reportFailure);
  // BullMQ would wait for its jobs, and for a server that is down. Their tournaments send them again.
  process.exit();
}
