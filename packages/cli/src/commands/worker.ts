import { availableParallelism } from 'node:os';
import { messageOf, printable } from '@stepcade/core/internal';
import { Command } from 'commander';
import { counted } from '../terminal/output';
import { importBot, isBotFile } from '../work/entrants';
import { fromJob, identityOf, type Job } from '../work/job';
import { connect, QUEUE_NAME } from '../work/redis';
import { openThreads } from '../work/threads';
import { wholeNumber } from './flags';

/** A worker that has not been heard from for this long is taken for dead, and its jobs go to another. */
const SILENCE_MS = 10_000;

const note = (text: string) => process.stderr.write(`${printable(text)}\n`);

export const workerCommand = new Command('worker')
  .description('play the games that tournament --queue hands out, until it is stopped')
  .requiredOption('--queue <address>', 'Valkey or Redis, as redis://HOST:PORT')
  .option('--bots <list>', 'the modules that it may play, beside the built-in bots')
  .option('--jobs <n>', 'threads to use (default: all cores)', wholeNumber(1, 1024))
  .addHelpText('after', '\nExample:\n  stepcade worker --queue redis://localhost:6379 --bots ./my-bot.mjs')
  .action(
    async ({ queue, bots = '', jobs = availableParallelism() }: { queue: string; bots?: string; jobs?: number }) => {
      const paths = bots.split(',').filter(isBotFile);
      await Promise.all(paths.map(importBot));
      const modules = new Map(paths.map((path) => [identityOf(path), path]));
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
      new bullmq.Worker<Job>(
        QUEUE_NAME,
        async ({ data }) => threads.perform({ play: fromJob(data, modules) }),
        settings,
      )
        .on('completed', ({ data }) =>
          note(`Played ${counted(data.batch.fixtures.length, 'game')} of ${data.batch.game}`),
        )
        .on('failed', (_job, error) => note(`A job failed: ${messageOf(error)}`))
        .on('error', (error) => note(`The queue at ${host}: ${messageOf(error)}`));
      note(`Serving the queue at ${host} with ${counted(jobs, 'thread')}`);
    },
  );
