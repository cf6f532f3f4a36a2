// What each thread of the pool runs.
import { subscribe } from 'node:diagnostics_channel';
import { StepcadeError } from '@stepcade/core';
import { divertLogs } from './terminal/output';
import { perform, type Task } from './threads/tasks';

divertLogs();
// Only the main thread prints results, so whatever is written here is a bot's log.
process.stdout.write = process.stderr.write.bind(process.stderr);

let hasPlayed = false;
// A thread could not end what a bot starts, so it gives up first, and that bot is then run as a process of its own.
subscribe('child_process', () => hasPlayed && process.exit());

/**
 * An error loses its class between threads, so one that the user can put right goes back as a value. A batch that fails
 * is played again by processes, which tell a bot's fault from the user's.
 */
export default (task: Task): Promise<unknown[] | { refusal: string }> => {
  hasPlayed ||= 'play' in task;
  return perform(task).catch((error) =>
    error instanceof StepcadeError && !('play' in task) ? { refusal: error.message } : Promise.reject(error),
  );
};
