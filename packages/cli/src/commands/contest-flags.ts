// What `tournament` and `match` have in common: their flags, and how they report.
import type { Command } from 'commander';
import type { HostedGame } from '../games/hosted';
import { counted, formatNumber, note, print } from '../terminal/output';
import { USUAL_MOVE_MS } from '../work/bots/programs';
import type { Terms } from '../work/play/batch';
import type { ContestFlags } from '../work/play/contest';
import {
  botLogsOption,
  jobsOption,
  limitOrNone,
  maxWorkOption,
  repeatable,
  type SettingFlags,
  type WorkFlags,
  wholeNumber,
} from './flags';
import { configFrom, withGameFlags } from './game-flags';

export interface SharedFlags extends SettingFlags, WorkFlags, ContestFlags {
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

export const withContestFlags = (command: Command): Command =>
  withGameFlags(command)
    .option('--games <list>', 'game numbers and ranges, such as 0-9,42 (default: 0-255)')
    .option('--seed <text>', 'a game with any seed; may be repeated', repeatable)
    .option('--bots <list>', "built-in bots, modules and programs, each as BOT or NAME=BOT (default: the game's own)")
    .option('--max-actions <n>', 'the most actions that an entrant may take in a game, or "none"', limitOrNone)
    .option(
      '--move-ms <n>',
      `the time that a bot has for each answer, or "none" (default: ${USUAL_MOVE_MS} for a program, else none)`,
      msOrNone,
    )
    .option(
      '--think-ms <n>',
      `how long a tbp: bot thinks before each move (default: ${USUAL_THINK_MS})`,
      wholeNumber(0, LONGEST_MS),
    )
    .addOption(botLogsOption())
    .addOption(maxWorkOption())
    .option('--out <dir>', 'write the replays to this folder')
    .option('--resume', 'continue from where the same command was interrupted')
    .option('--verify', 'verify each replay')
    .option('--json', 'print the standings and every result as JSON')
    .addOption(jobsOption('games to play at a time (default: one for each core)').conflicts('queue'))
    .option('--queue <address>', 'have workers play the games, through Valkey or Redis at redis://HOST:PORT');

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

interface Report {
  /** What `--json` prints. */
  readonly outcome: object;
  text(): string;
  /** How many of the bots' games were played, and how many there are. */
  readonly played: number;
  readonly total: number;
}

export function report({ outcome, text, played, total }: Report, flags: SharedFlags): void {
  const isWhole = played === total;
  const verified = flags.verify ? `\n\nVerified ${counted(played, 'replay')}.` : '';
  if (flags.json) print(JSON.stringify(isWhole ? outcome : { interrupted: true, ...outcome }, null, 2));
  else if (isWhole) print(text() + verified);
  else if (played > 0) print(`The standings so far:\n\n${text()}`);
  if (isWhole) return;
  note(
    `Interrupted after ${formatNumber(played)} of ${formatNumber(total)}. To go on, run the same command with --resume`,
  );
}
