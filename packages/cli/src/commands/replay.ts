import { openReplay, verifyReplay } from '@stepcade/core';
import { printable } from '@stepcade/core/internal';
import { Command, Option } from 'commander';
import { attempt, refuse } from '../failure';
import { readJson } from '../files/read';
import { gameOf } from '../games';
import { counted, print } from '../terminal/output';
import { coloursFor } from '../terminal/paint';
import { watch } from '../terminal/watch';
import { wholeNumber } from './flags';

interface Flags {
  readonly at?: number;
  readonly watch?: boolean;
  readonly mono?: boolean;
}

export const replayCommand = new Command('replay')
  .description('verify a replay and show its game')
  .argument('<file>', 'a replay')
  .option('--at <n>', 'show it after this many actions (default: the end)', wholeNumber(0))
  .addOption(new Option('--watch', 'play it back in the terminal').conflicts('at'))
  .option('--mono', 'watch without colours')
  .addHelpText(
    'after',
    `
Examples:
  stepcade replay replays/bcts-42.json
  stepcade replay replays/bcts-42.json --at 10
  stepcade replay replays/bcts-42.json --watch`,
  )
  .action(run);

async function run(file: string, flags: Flags): Promise<void> {
  const document = readJson(file);
  const game = attempt(`Cannot show ${file}`, () => gameOf(document));
  const { engine } = game;
  const verdict = verifyReplay(engine, document);
  if (!verdict.ok) refuse(`Cannot show ${file}: ${verdict.message}`);
  if (flags.watch) return watch(game, verdict.replay, coloursFor(flags));
  const { actions, seed, player } = verdict.replay;
  const { at = actions.length } = flags;
  if (at > actions.length) refuse(`--at ${at} is past the end: the replay has ${counted(actions.length, 'action')}`);
  const state = at === actions.length ? verdict.state : openReplay(engine, document).seek(at);
  print(printable(`${engine.id} game ${seed}, after ${at} of ${counted(actions.length, 'action')}`));
  print(`\n${engine.render(engine.view(state, player))}`);
}
