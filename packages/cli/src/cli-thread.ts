// What each thread of the pool runs.
import { Console } from 'node:console';
import { StepcadeError } from '@stepcade/core';
import { perform, type Task } from './work/tasks';

globalThis.console = new Console(process.stderr); // standard output is for results, whatever a bot logs

/** An error loses its class between threads, so one that the user can put right goes back as a value. */
export default (task: Task): Promise<unknown[] | { refusal: string }> =>
  perform(task).catch((error) => (error instanceof StepcadeError ? { refusal: error.message } : Promise.reject(error)));
