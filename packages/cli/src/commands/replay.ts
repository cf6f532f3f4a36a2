import { engineFor, openReplay, verifyReplay } from '@stepcade/core';
import { printable } from '@stepcade/core/internal';
import { Command, Option } from 'commander';
import { failAttempt, failCommand } from '../failure';
import { readReplay } from '../files/read';
import { gameOption, limitsFrom, maxWorkOption, type WorkFlags, wholeNumber } from '../flags';
import { gameOf, loadGames } from '../games';
import { counted, print } from '../terminal/output';
import { coloursFor } from '../terminal/paint';

interface Flags extends WorkFlags {
  readonly game?: string[];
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
  .addOption(gameOption())
  .addOption(maxWorkOption())
  .addHelpText(
    'after',
    `
Examples:
  stepcade replay replays/bcts-42.json
  stepcade replay replays/bcts-42.json --at 10
  stepcade replay replays/bcts-42.json --watch
  stepcade replay mine.json --game ./my-game.mjs`,
  )
  .action(run);

async function run(file: string, flags: Flags): Promise<void> {
  const games = await loadGames(flags.game);
  const document = readReplay(file);
  const game = await gameOf(document, games).catch((error) => failAttempt(`Cannot show ${file}`, error));
  const verdict = verifyReplay(game.engine, document, { limits: limitsFrom(flags) });
  if (!verdict.ok) failCommand(`Cannot show ${file}: ${verdict.message}`);
  const engine = engineFor(game.engine, verdict.replay);
  if (flags.watch) {
    const { watch } = await import('../terminal/watch');
    return watch({ ...game, engine }, verdict.replay, coloursFor(flags));
  }
  const { actions, seed, player } = verdict.replay;
  const { at = actions.length } = flags;
  if (at > actions.length)
    failCommand(`--at ${at} is past the end: the replay has ${counted(actions.length, 'action')}`);
  const state = at === actions.length ? verdict.state : openReplay(engine, document).seek(at);
  print(printable(`${engine.id} game ${seed}, after ${at} of ${counted(actions.length, 'action')}`));
  print(`\n${engine.render(engine.view(state, player))}`);
}
