import { modulesOf } from '../bots/modules';
import { type Batch, playBatch } from '../contest/batch';
import { loadGame, loadGames } from '../games';
import { type Demands, verifyFile } from './verify-file';

export interface Verification {
  readonly verify: readonly string[];
  readonly demands: Demands;
  readonly games?: readonly string[];
}

/** Work that gives a result for each of its files, or for its first seeds. `pulse` counts the questions to its bots. */
export type Task = Verification | { readonly play: Batch; readonly pulse: Int32Array };

export async function perform(task: Task): Promise<unknown[]> {
  if ('play' in task) {
    const game = await loadGame(task.play.terms.game);
    return playBatch(
      game,
      task.play,
      modulesOf(game, () => Atomics.add(task.pulse, 0, 1)),
    );
  }
  const games = await loadGames(task.games);
  const verdicts = [];
  for (const file of task.verify) verdicts.push(await verifyFile(file, task.demands, games));
  return verdicts;
}
