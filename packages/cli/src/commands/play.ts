import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { submitScore } from '@stepcade/arena';
import { type AnyEngine, type Replay, recordReplay, type Seed } from '@stepcade/core';
import { describe, printable } from '@stepcade/core/internal';
import { rebind } from '@stepcade/runtime';
import { Command } from 'commander';
import { refuse } from '../failure';
import { homeFolder } from '../files/read';
import { openReplayFile } from '../files/replay-file';
import { addScore, formatSubmission, listFor, usualList } from '../files/score-lists';
import { GAME_IDS, gameNamed } from '../games';
import { playLocally } from '../games/fantasy-land/door/local';
import { playLive } from '../terminal/live';
import { print } from '../terminal/output';
import { coloursFor } from '../terminal/paint';
import { type GameFlags, optionsFrom, repeatable, withGameFlags } from './flags';
import { seedFrom } from './seeds';

export interface PlayFlags extends GameFlags {
  readonly seed?: Seed;
  readonly key?: string[];
  readonly mono?: boolean;
  readonly demo?: boolean;
  readonly save?: string;
  readonly initials?: string;
  readonly list?: string;
  readonly world?: string;
  readonly player?: string;
}

export const playCommand = withGameFlags(new Command('play'))
  .description('play a game in the terminal; ? shows its keys')
  .argument('<game>', GAME_IDS.join(', '))
  .option('--seed <seed>', 'a game number or any text (default: a random game)', seedFrom)
  .option('--key <control=keys>', 'other keys for a control, such as left=a,h; may be repeated', repeatable)
  .option('--mono', 'no colours')
  .option('--demo', 'let a bot play')
  .option('--save <file>', 'where the replay goes (default: last-GAME.json in $STEPCADE_HOME or ~/.stepcade)')
  .option('--initials <name>', 'your name in the high scores (default: ask)')
  .option('--list <name>', 'the high-score list (default: one for these options)')
  .option('--world <dir>', "fantasy-land: the world's folder (default: land in $STEPCADE_HOME or ~/.stepcade)")
  .option('--player <name>', 'fantasy-land: who you are (default: your user name)')
  .addHelpText(
    'after',
    `
With --seed, --set, --config or --save and no --world, fantasy-land is a new world for one sitting.

Examples:
  stepcade play tetromino --seed 42 --set level=1
  stepcade play maze --key up=w --key left=a --key down=s --key right=d
  stepcade play fantasy-land`,
  )
  .action(run);

function refuseFlags(id: string, flags: PlayFlags, names: readonly (keyof PlayFlags)[]): void {
  for (const name of names) if (flags[name] !== undefined) refuse(`--${name} is not for ${id}`);
}

async function run(id: string, flags: PlayFlags): Promise<void> {
  const game = gameNamed(id);
  const { engine, live } = game;
  refuseFlags(id, flags, live ? ['world', 'player'] : ['key', 'demo', 'initials', 'list']);
  if (!live) return playLocally(flags);

  const { seed = randomInt(256), demo = false } = flags;
  const config = engine.parseConfig(optionsFrom(flags));
  const keys = rebind(live.keys, Object.fromEntries(flags.key?.map(bindingFrom) ?? []));
  const list = flags.list ?? usualList(engine, config);
  // A score that could not be entered should show now, not after a good game.
  if (flags.list !== undefined || flags.initials !== undefined) {
    const trial = { name: flags.initials ?? '?', replay: recordReplay(engine, { seed, config, actions: [] }) };
    const submission = submitScore(engine, listFor(engine, list, { seed, config }), trial);
    if (!submission.ok && submission.reason === 'wrong-setup')
      refuse(`This game cannot enter the list ${list}. ${submission.message}`);
  }
  const save = openReplayFile(flags.save ?? join(homeFolder(), `last-${id}.json`));

  const { replay, interrupted } = await playLive(
    { ...game, live },
    { seed, config, keys, demo, colours: coloursFor(flags) },
  );
  save(replay);
  if (interrupted) process.exitCode = 130;
  else if (!demo && replay.result.score > 0) await enterScore(engine, list, replay, flags.initials);
}

function bindingFrom(text: string): [string, string[]] {
  const [, control, keys] = /^([^=]+)=(.+)$/.exec(text) ?? refuse(`--key takes control=keys, got ${describe(text)}`);
  const names = (keys === ',' ? [','] : keys.split(',')).map((key) =>
    key.toLowerCase().replace(/^(up|down|left|right)$/, 'arrow$1'),
  );
  const isKey = (name: string) =>
    name !== '?' &&
    /^(.|arrow(up|down|left|right)|space|enter|tab|backspace|home|end|page(up|down)|insert|delete|f\d\d?)$/u.test(name);
  for (const name of names)
    if (!isKey(name)) refuse(`--key cannot use ${describe(name)}: give a character, an arrow such as left, or space`);
  return [control, names];
}

async function enterScore(
  engine: AnyEngine,
  list: string,
  replay: Replay,
  initials: string | undefined,
): Promise<void> {
  const trial = submitScore(engine, listFor(engine, list, replay), { name: '?', replay });
  if (!trial.ok || trial.rank === null) return;
  const name =
    initials ??
    printable(await ask(`That is number ${trial.rank} in the list. Your initials: `))
      .trim()
      .slice(0, 64);
  if (name === '') return;
  const submission = await addScore(engine, list, name, replay);
  print(submission.ok ? formatSubmission(submission) : printable(submission.message));
}

function ask(question: string): Promise<string> {
  const reader = createInterface({ input: process.stdin, output: process.stdout });
  return new Promise<string>((resolve) => reader.on('close', () => resolve('')).question(question, resolve)).finally(
    () => reader.close(),
  );
}
