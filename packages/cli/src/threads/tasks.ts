import { modulesOf } from '../bots/modules';
import { type Batch, playBatch } from '../contest/batch';
import { loadGame, loadGames } from '../games';
import { type Demands, verifyFile } from './verify-file';

/** Work that gives a result for each of its files, or for its first seeds. */
export type Task =
  | { readonly play: Batch /** Counts the questions to its bots. */; readonly pulse: Int32Array }
  | { readonly verify: readonly string[]; readonly demands: Demands; readonly games?: readonly string[] };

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
