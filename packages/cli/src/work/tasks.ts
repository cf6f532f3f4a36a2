import { gamesWith } from '../games';
import { type Batch, playBatch } from './batch';
import { type Demands, verifyFile } from './verify-file';

/** Work that gives one result for each of its fixtures or files. */
export type Task =
  | { readonly play: Batch }
  | { readonly verify: readonly string[]; readonly demands: Demands; readonly games?: readonly string[] };

export type Performer = (task: Task) => Promise<unknown[]>;

export const perform: Performer = async (task) => {
  if ('play' in task) return playBatch(task.play);
  const games = await gamesWith(task.games);
  return task.verify.map((file) => verifyFile(file, task.demands, games));
};
