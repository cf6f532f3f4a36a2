import { serialize } from '@stepcade/core';
import { Command } from 'commander';
import { failCommand } from '../../failure';
import { wholeNumber } from '../../flags';
import { loadGame } from '../../games';
import { listPath } from '../../scores/lists';
import { surveyList } from '../../scores/survey';
import { counted, print } from '../../terminal/output';
import { GAME_ARGUMENT } from '../game-flags';

export const replayCommand = new Command('replay')
  .description('print the replay behind a score')
  .argument('<game>', GAME_ARGUMENT)
  .argument('<rank>', 'its place in the list', wholeNumber(1))
  .option('--list <name>', 'the list', 'standard')
  .action(run);

async function run(source: string, rank: number, { list }: { list: string }): Promise<void> {
  const { engine } = await loadGame(source);
  const { entries, damage } = surveyList(engine, listPath(engine, list));
  const entry = entries.find((each) => each.rank === rank);
  if (!entry) failCommand(damage.get(rank) ?? `The list has only ${counted(entries.length + damage.size, 'score')}`);
  print(serialize(entry.replay));
}
