// The flags that `tournament`, `match` and `compare` have in common.
import { type Command, Option } from 'commander';
import { isRosterFile } from '../bots/entries';
import { USUAL_MOVE_MS } from '../bots/programs';
import type { Terms } from '../contest/batch';
import type { VenueFlags } from '../contest/contest';
import type { FolderFlags, WantedSeeds } from '../contest/journal';
import {
  botLogsOption,
  jobsOption,
  limitOrNone,
  maxWorkOption,
  repeatable,
  type SettingFlags,
  seedsFrom,
  type WorkFlags,
  wholeNumber,
} from '../flags';
import type { HostedGame } from '../games/hosted';
import { configFrom, withGameFlags } from './game-flags';

export interface SharedFlags extends SettingFlags, WorkFlags, VenueFlags, FolderFlags {
  readonly secret?: number;
  readonly pace?: number;
  readonly games?: string;
  readonly seed?: string[];
  readonly bots?: string;
  readonly maxActions?: number;
  readonly moveMs?: number;
  readonly thinkMs?: number;
  readonly verify?: boolean;
  readonly json?: boolean;
}

const USUAL_THINK_MS = 100;
/** A day. Timers go no further than 24 days. */
const LONGEST_MS = 86_400_000;

const msOrNone = (text: string) => (/^none$/i.test(text) ? Infinity : wholeNumber(1, LONGEST_MS)(text));

export const withPlayFlags = (command: Command): Command =>
  withGameFlags(command)
    .option('--games <list>', 'game numbers and ranges, such as 0-9,42, which are public (default: 0-255)')
    .option('--seed <text>', 'a game with any seed; may be repeated', repeatable)
    .option(
      '--bots <list>',
      "built-in bots, modules and programs, each as BOT or NAME=BOT, or @FILE with one a line (default: the game's own)",
    )
    .option('--max-actions <n>', 'the most actions that an entrant may take in a game, or "none"', limitOrNone)
    .option(
      '--move-ms <n>',
      `the time that a bot has for each answer, or "none" (default: ${USUAL_MOVE_MS} for a program or a module, else none)`,
      msOrNone,
    )
    .option(
      '--think-ms <n>',
      `how long a tbp: bot thinks before each move (default: ${USUAL_THINK_MS})`,
      wholeNumber(0, LONGEST_MS),
    )
    .addOption(botLogsOption())
    .addOption(maxWorkOption())
    .option('--json', 'print the outcome as JSON')
    .addOption(jobsOption('games to play at a time (default: one for each core)').conflicts('queue'))
    .option('--queue <address>', 'have workers play the games, through Valkey or Redis at redis://HOST:PORT');

export const withContestFlags = (command: Command): Command =>
  withPlayFlags(command)
    .addOption(
      new Option('--secret <n>', 'draw that many secret seeds (default with @FILE and no other seeds: 256)')
        .argParser(wholeNumber(1, 1_000_000))
        .conflicts(['games', 'seed']),
    )
    .option('--out <dir>', 'keep the contest in this folder, with its replays')
    .option('--resume', 'play only what is missing: after an interruption, or of new seeds and new or changed entrants')
    .addOption(new Option('--replace', 'play everything, and overwrite what is in the folder').conflicts('resume'))
    .option('--verify', 'verify each replay');

export const BOTS_HELP = `A bot of your own is a module:
  export default () => (view, legal, random) => random.pick(legal);
or a program in any language, entered as 'exec:python3 bot.py', or one that speaks
the Tetris Bot Protocol, as 'tbp:./cold-clear'. None of them runs in a sandbox.`;

export const gamesHelp = (games: readonly HostedGame[]): string =>
  games
    .map(({ engine, bots, maxActions }) => `  ${engine.id}: ${Object.keys(bots).join(', ')}; ${maxActions} actions`)
    .join('\n');

const orNull = (limit: number) => (limit === Infinity ? null : limit);

export const termsFrom = async (game: HostedGame, flags: SharedFlags, cap: number): Promise<Terms> => ({
  game: game.source,
  config: await configFrom(game.engine, flags),
  maxActions: orNull(cap),
  maxWork: flags.maxWork && orNull(flags.maxWork),
  moveMs: flags.moveMs && orNull(flags.moveMs),
  thinkMs: flags.thinkMs ?? USUAL_THINK_MS,
  keepReplays: flags.out !== undefined,
  verify: flags.verify === true,
});

/** A roster's entrants are strangers, who could have learnt the public games by heart. */
export function wantedSeeds({ games, seed, secret, bots }: SharedFlags): WantedSeeds {
  const isSecret = secret !== undefined || (isRosterFile(bots) && games === undefined && seed === undefined);
  return isSecret ? { secret } : seedsFrom(games, seed);
}

export const paceOption = (): Option =>
  new Option(
    '--pace <ticks>',
    "in a real-time match, the ticks after all have chosen (default: the game's own)",
  ).argParser(wholeNumber(1, 3600));
