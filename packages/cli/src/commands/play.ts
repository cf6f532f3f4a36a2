import { randomInt } from 'node:crypto';
import { createInterface } from 'node:readline';
import { submitScore } from '@stepcade/arena';
import { type Replay, recordReplay } from '@stepcade/core';
import { describe, printable } from '@stepcade/core/internal';
import { rebind } from '@stepcade/runtime';
import { Command, Option } from 'commander';
import { failCommand } from '../failure';
import { openReplayFile } from '../files/replay-file';
import { repeatable, type SettingFlags, seedFrom, wholeNumber } from '../flags';
import { loadGame } from '../games';
import { BUILT_INS } from '../games/built-ins';
import type { HostedGame, OwnPlay, PlayFlags } from '../games/hosted';
import { addScore, listFor } from '../scores/changes';
import { formatSubmission } from '../scores/format';
import { usualList } from '../scores/lists';
import { endingOf, playLive } from '../terminal/live';
import { print } from '../terminal/output';
import { coloursFor } from '../terminal/paint';
import { configFrom, GAME_ARGUMENT, optionsFrom, withGameFlags } from './game-flags';
import { type OpponentFlags, opponentFrom } from './opponent';

interface Flags extends SettingFlags, PlayFlags, OpponentFlags {
  readonly key?: string[];
}

/** The flags of the usual screen, which a game with its own way to play does not take. */
const SCREEN_FLAGS = ['key', 'demo', 'initials', 'list', 'bot', 'pace'];

const OWN_PLAYS = BUILT_INS.flatMap(({ play }) => play ?? []);

const flagNamesOf = ({ flags }: OwnPlay) => flags.map(([flag]) => new Option(flag).attributeName());

/** A game that was played here has cost its time already. */
const NO_WORK_LIMIT = { work: Infinity };

export const playCommand = withGameFlags(new Command('play'))
  .description('play a game in the terminal; ? shows its keys')
  .argument('<game>', GAME_ARGUMENT)
  .option('--seed <seed>', 'a game number or any text (default: a random game)', seedFrom)
  .option('--key <control=keys>', 'other keys for a control, such as left=a,h; may be repeated', repeatable)
  .option('--mono', 'no colours')
  .option('--demo', 'let a bot play')
  .option('--bot <bot>', "in a game with seats, your opponents: a built-in bot or a module (default: the game's first)")
  .option(
    '--pace <ticks>',
    "the ticks between that bot's actions (default: three times the game's own)",
    wholeNumber(1, 3600),
  )
  .option('--save <file>', 'where the replay goes (default: last-GAME.json in $STEPCADE_HOME or ~/.stepcade)')
  .option('--initials <name>', 'your name in the high scores (default: ask)')
  .option('--list <name>', 'the high-score list (default: one for these options)')
  .addHelpText(
    'after',
    `
${OWN_PLAYS.map(({ help }) => help).join('\n')}

Examples:
  stepcade play tetromino --seed 42 --set level=1
  stepcade play maze --key up=w --key left=a --key down=s --key right=d
  stepcade play versus --bot planner --pace 90
  stepcade play ./my-game.mjs`,
  )
  .action(run);

for (const [flag, description] of OWN_PLAYS.flatMap(({ flags }) => flags)) playCommand.option(flag, description);

async function run(source: string, flags: Flags): Promise<void> {
  const game = await loadGame(source);
  const othersFlags = OWN_PLAYS.filter((play) => play !== game.play).flatMap(flagNamesOf);
  for (const name of game.play ? [...SCREEN_FLAGS, ...othersFlags] : othersFlags) {
    if (name in flags) failCommand(`--${name} is not for ${game.engine.id}`);
  }
  await (game.play ? game.play.run(flags, await optionsFrom(flags)) : playOnScreen(game, flags));
}

async function playOnScreen(game: HostedGame, flags: Flags): Promise<void> {
  const { engine, keyMap } = game;
  const { seed = randomInt(256), demo = false } = flags;
  const config = await configFrom(engine, flags);
  if (flags.key && !keyMap) failCommand(`--key is not for ${engine.id}, which has no keyMap`);
  const keys = keyMap && rebind(keyMap, Object.fromEntries(flags.key?.map(bindingFrom) ?? []));
  const opponent = await opponentFrom(game, config, flags);
  const list = flags.list ?? usualList(engine, config);
  // A score that could not be entered should show now, not after a good game.
  if (flags.list !== undefined || flags.initials !== undefined) {
    const trial = {
      name: flags.initials ?? '?',
      replay: recordReplay(engine, { seed, config, actions: [] }),
    };
    const submission = submitScore(engine, listFor(game, list, { seed, config }), trial);
    if (!submission.ok && submission.reason === 'wrong-setup')
      failCommand(`This game cannot enter the list ${list}. ${submission.message}`);
  }
  const save = openReplayFile(flags.save, engine.id);

  const setup = { seed, config, keys, demo, opponent };
  const { replay, interrupted } = await playLive(game, setup, coloursFor(flags));
  if (replay.result.winners) print(`${endingOf(setup, replay.result.winners)}.`);
  save(replay);
  if (interrupted) process.exitCode = 130;
  else if (!demo && !opponent) await enterScore(game, list, replay, flags.initials);
}

function bindingFrom(text: string): [string, string[]] {
  const [, control, keys] =
    /^([^=]+)=(.+)$/.exec(text) ?? failCommand(`--key takes control=keys, got ${describe(text)}`);
  const names = (keys === ',' ? [','] : keys.split(',')).map((key) =>
    key.toLowerCase().replace(/^(up|down|left|right)$/, 'arrow$1'),
  );
  const isKey = (name: string) =>
    name !== '?' &&
    /^(.|arrow(up|down|left|right)|space|enter|tab|backspace|home|end|page(up|down)|insert|delete|f\d\d?)$/u.test(name);
  for (const name of names)
    if (!isKey(name))
      failCommand(`--key cannot use ${describe(name)}: give a character, an arrow such as left, or space`);
  return [control, names];
}

async function enterScore(game: HostedGame, list: string, replay: Replay, initials: string | undefined): Promise<void> {
  const { engine } = game;
  const table = listFor(game, list, replay);
  if (replay.result.score <= 0 && table.rankBy !== 'time') return;
  const trial = submitScore(engine, table, { name: '?', replay, limits: NO_WORK_LIMIT });
  if (!trial.ok) print(printable(`It cannot enter the list ${list}. ${trial.message}`));
  if (!trial.ok || trial.rank === null) return;
  const name =
    initials ??
    printable(await ask(`That is number ${trial.rank} in the list. Your initials: `))
      .trim()
      .slice(0, 64);
  if (name === '') return;
  const submission = await addScore(game, list, name, replay, { limits: NO_WORK_LIMIT });
  print(submission.ok ? formatSubmission(engine, name, submission) : printable(submission.message));
}

function ask(question: string): Promise<string> {
  const reader = createInterface({ input: process.stdin, output: process.stdout });
  return new Promise<string>((resolve) => reader.on('close', () => resolve('')).question(question, resolve)).finally(
    () => reader.close(),
  );
}
