import { messageOf } from '@stepcade/core/internal';
import { failCommand } from '../failure';
import type { Performer } from './tasks';

/** Somewhere else for work to be done. */
export interface Helpers {
  readonly perform: Performer;
  /** How many tasks to hand over at a time. */
  readonly width: number;
  close(): Promise<void>;
}

export async function openThreads(count: number): Promise<Helpers> {
  const { Piscina } = await import('piscina');
  const filename = new URL('./cli-thread.js', import.meta.url).href;
  // Without `atomics`, a thread that is between tasks can still pass on what its bots logged.
  const pool = new Piscina({ filename, minThreads: count, maxThreads: count, atomics: 'disabled' });
  pool.on('error', () => {}); // a thread that fails while idle is replaced
  return {
    width: 2 * count,
    async perform(task) {
      const answer: unknown[] | { refusal: string } = await pool
        .run(task)
        .catch((error) => failCommand(`A thread failed: ${messageOf(error)}`));
      return Array.isArray(answer) ? answer : failCommand(answer.refusal);
    },
    close: () => pool.destroy(),
  };
}
