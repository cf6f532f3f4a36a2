import { describe } from '@stepcade/core/internal';
import { Command } from 'commander';
import { failCommand } from '../../failure';
import { wholeNumber } from '../../flags';
import { loadGame } from '../../games';
import { removeList, removeScore } from '../../scores/changes';
import { print } from '../../terminal/output';
import { GAME_ARGUMENT } from '../game-flags';

export const removeCommand = new Command('remove')
  .description('take a score out of a list, even a damaged one')
  .argument('<game>', GAME_ARGUMENT)
  .argument('[rank]', 'its place in the list', wholeNumber(1))
  .option('--list <name>', 'the list', 'standard')
  .option('--all', 'take the whole list away, and keep its file as LIST.json.removed')
  .action(run);

async function run(source: string, rank: number | undefined, flags: { list: string; all?: boolean }): Promise<void> {
  const { list, all = false } = flags;
  if (all === (rank !== undefined)) failCommand('Give either a rank or --all');
  const { engine } = await loadGame(source);
  if (rank === undefined) {
    print(`Removed the list ${describe(list)}. Its file is now ${await removeList(engine, list)}`);
    return;
  }
  const { name, score } = Object(await removeScore(engine, list, rank));
  const whose = typeof name === 'string' ? `: ${describe(name)}, with a score of ${describe(score)}` : '';
  print(`Removed number ${rank} from the list ${describe(list)}${whose}.`);
}
