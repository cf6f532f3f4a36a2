// What each thread of the pool runs.
import { StepcadeError } from '@stepcade/core';
import { divertLogs } from './terminal/output';
import { perform, type Task } from './work/tasks';

divertLogs();
// Only the main thread prints results, so whatever is written here is a bot's log.
process.stdout.write = process.stderr.write.bind(process.stderr);

/** An error loses its class between threads, so one that the user can put right goes back as a value. */
export default (task: Task): Promise<unknown[] | { refusal: string }> =>
  perform(task).catch((error) => (error instanceof StepcadeError ? { refusal: error.message } : Promise.reject(error)));
