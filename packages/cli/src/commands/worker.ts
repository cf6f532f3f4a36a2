import { availableParallelism } from 'node:os';
import { messageOf, printable } from '@stepcade/core/internal';
import { Command } from 'commander';
import { identityOf, isModulePath } from '../files/modules';
import { gamesWith } from '../games';
import { counted, escapeControls } from '../terminal/output';
import { importBot } from '../work/entrants';
import { fromJob, type Job } from '../work/job';
import { connect, QUEUE_NAME } from '../work/redis';
import { openThreads } from '../work/threads';
import { gameOption, wholeNumber } from './flags';

/** A worker that has not been heard from for this long is taken for dead, and its jobs go to another. */
const SILENCE_MS = 10_000;

interface Flags {
  readonly queue: string;
  readonly bots?: string;
  readonly game?: string[];
  readonly jobs?: number;
}

const note = (text: string) => process.stderr.write(`${escapeControls(printable(text))}\n`);

export const workerCommand = new Command('worker')
  .description('play the games that tournament --queue hands out, until it is stopped')
  .requiredOption('--queue <address>', 'Valkey or Redis, as redis://HOST:PORT')
  .option('--bots <list>', 'the modules that it may play, beside the built-in bots')
  .addOption(gameOption())
  .option('--jobs <n>', 'threads to use (default: all cores)', wholeNumber(1, 1024))
  .addHelpText('after', '\nExample:\n  stepcade worker --queue redis://localhost:6379 --bots ./my-bot.mjs')
  .action(run);

async function run({ queue, bots = '', game, jobs = availableParallelism() }: Flags): Promise<void> {
  const paths = bots.split(',').filter(isModulePath);
  await Promise.all(paths.map(importBot));
  const repertoire = {
    games: new Map((await gamesWith(game)).map((each) => [identityOf(each.source), each])),
    bots: new Map(paths.map((path) => [identityOf(path), path])),
  };
  const { bullmq, connection, host } = await connect(queue);
  // Games run on threads, even a single one, so that this thread is free to keep saying that it is alive.
  const threads = await openThreads(jobs);
  const settings = {
    connection,
    concurrency: jobs,
    lockDuration: SILENCE_MS,
    stalledInterval: SILENCE_MS / 4,
    maxStalledCount: 20,
  };
  new bullmq.Worker<Job>(QUEUE_NAME, async ({ data }) => threads.perform({ play: fromJob(data, repertoire) }), settings)
    .on('completed', ({ data }) => note(`Played ${counted(data.batch.fixtures.length, 'game')} of ${data.id}`))
    .on('failed', (_job, error) => note(`A job failed: ${messageOf(error)}`))
    .on('error', (error) => note(`The queue at ${host}: ${messageOf(error)}`));
  note(`Serving the queue at ${host} with ${counted(jobs, 'thread')}`);
}
