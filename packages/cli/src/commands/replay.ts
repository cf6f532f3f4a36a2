import { openReplay, verifyReplay } from '@stepcade/core';
import { printable } from '@stepcade/core/internal';
import { Command } from 'commander';
import { attempt, refuse } from '../failure';
import { readJson } from '../files';
import { wholeNumber } from '../game-options';
import { gameOf } from '../games';
import { counted, print } from '../output';

interface Flags {
  readonly at?: number;
}

export const replayCommand = new Command('replay')
  .description('verify a replay and show its game')
  .argument('<file>', 'a replay')
  .option('--at <n>', 'show it after this many actions (default: the end)', wholeNumber(0))
  .addHelpText(
    'after',
    `
Examples:
  stepcade replay replays/bcts-42.json
  stepcade replay replays/bcts-42.json --at 10`,
  )
  .action(run);

function run(file: string, flags: Flags): void {
  const document = readJson(file);
  const { engine } = attempt(`Cannot show ${file}`, () => gameOf(document));
  const verdict = verifyReplay(engine, document);
  if (!verdict.ok) refuse(`Cannot show ${file}: ${verdict.message}`);
  const { actions, seed, player } = verdict.replay;
  const { at = actions.length } = flags;
  if (at > actions.length) refuse(`--at ${at} is past the end: the replay has ${counted(actions.length, 'action')}`);
  const state = at === actions.length ? verdict.state : openReplay(engine, document).seek(at);
  print(printable(`${engine.id} game ${seed}, after ${at} of ${counted(actions.length, 'action')}`));
  print(`\n${engine.render(engine.view(state, player))}`);
}
