import { type GameResult, rankEntrants, runTournament, type Tournament } from '@stepcade/arena';
import { Command } from 'commander';
import { jsonFilesAt, readText } from '../files/read';
import { openReplayFolder } from '../files/replay-folder';
import { GAMES, loadGame } from '../games';
import { counted, print } from '../terminal/output';
import { withProgress } from '../terminal/progress';
import { formatTournament } from '../terminal/standings';
import type { BatchGame, Fixture } from '../work/batch';
import { entriesFrom, loadBot } from '../work/entrants';
import { openQueue } from '../work/queue';
import { handOver, jobsOption, spread, type Work } from '../work/spread';
import { limitOrNone, limitsFrom, maxWorkOption, repeatable, type SettingFlags, type WorkFlags } from './flags';
import { configFrom, GAME_ARGUMENT, withGameFlags } from './game-flags';
import { seedsFrom } from './seeds';

interface Flags extends SettingFlags, WorkFlags {
  readonly games?: string;
  readonly seed?: string[];
  readonly bots?: string;
  readonly replays?: string[];
  readonly maxActions?: number;
  readonly out?: string;
  readonly verify?: boolean;
  readonly json?: boolean;
  readonly jobs?: number;
  readonly queue?: string;
}

/** With a cap this high, one game may take seconds or days. */
const LONG_GAME = 100_000;

const orNull = (limit: number) => (limit === Infinity ? null : limit);

export const tournamentCommand = withGameFlags(new Command('tournament'))
  .description('have every entrant play the same seeded games, and print the standings')
  .argument('<game>', GAME_ARGUMENT)
  .option('--games <list>', 'game numbers and ranges, such as 0-9,42 (default: 0-255)')
  .option('--seed <text>', 'a game with any seed; may be repeated', repeatable)
  .option('--bots <list>', 'built-in bots and modules, each as BOT or NAME=BOT (default: the built-in ones)')
  .option(
    '--replays <path>',
    "an entrant's replay or folder of them, as PATH or NAME=PATH; may be repeated",
    repeatable,
  )
  .option('--max-actions <n>', 'the most actions that an entrant may take in a game, or "none"', limitOrNone)
  .addOption(maxWorkOption())
  .option('--out <dir>', 'write a replay for each bot and game')
  .option('--verify', "play each bot's replay again and check it")
  .option('--json', 'print the standings and every result as JSON')
  .addOption(jobsOption().conflicts('queue'))
  .option('--queue <address>', 'have workers play the games, through Valkey or Redis at redis://HOST:PORT')
  .addHelpText(
    'after',
    `
Games, their bots and default caps:
${GAMES.map(({ engine, bots, maxActions }) => `  ${engine.id}: ${Object.keys(bots).join(', ')}; ${maxActions} actions`).join('\n')}

A bot of your own is a module:
  export default () => (view, legal, random) => random.pick(legal);

Examples:
  stepcade tournament tetromino
  stepcade tournament tetromino --games 0-15 --bots bcts,./my-bot.mjs --set level=1 --out replays
  stepcade tournament tetromino --games 42 --replays ann=ann.json --replays bo=bo.json
  stepcade tournament ./my-game.mjs --bots ./my-bot.mjs,random`,
  )
  .action(run);

async function run(source: string, flags: Flags): Promise<void> {
  const game = await loadGame(source);
  const { engine } = game;
  const config = configFrom(engine, flags);
  const seeds = seedsFrom(flags.games, flags.seed);
  const cap = flags.maxActions ?? (flags.replays && !flags.bots ? Infinity : game.maxActions);
  const maxActions = orNull(cap);

  const botSpecs = flags.bots?.split(',') ?? (flags.replays ? [] : game.entrants);
  const entries = entriesFrom([...botSpecs, ...(flags.replays ?? [])]);
  const botEntries = entries.slice(0, botSpecs.length);
  await Promise.all(botEntries.map(({ source }) => loadBot(game, source)));
  const people = entries
    .slice(botSpecs.length)
    .map(({ name, source }) => ({ name, replays: jsonFilesAt(source).map(readText) }));
  const write = flags.out === undefined ? null : openReplayFolder(flags.out);

  // Game by game rather than bot by bot, so that every batch has its share of the slow bots.
  const fixtures = seeds.flatMap((seed) => botEntries.map((entry) => ({ ...entry, seed })));
  const settings = {
    game: source,
    config,
    maxActions,
    maxWork: flags.maxWork && orNull(flags.maxWork),
    keepReplays: write !== null,
    verify: flags.verify === true,
  };
  const games = new Array<GameResult>(fixtures.length);
  const queue =
    flags.queue === undefined
      ? null
      : await openQueue(
          flags.queue,
          game,
          botEntries.map(({ source }) => source),
        );
  await withProgress(fixtures.length, 'games', (advance) => {
    const work: Work<Fixture, BatchGame> = {
      items: fixtures,
      isLong: cap >= LONG_GAME,
      taskFor: (some) => ({ play: { ...settings, fixtures: some } }),
      take({ result, replay }, index) {
        games[(index % botEntries.length) * seeds.length + Math.floor(index / botEntries.length)] = result;
        if (replay) write?.(result, replay);
        advance();
      },
    };
    return queue ? handOver(work, queue) : spread(work, flags.jobs);
  });
  const submitted =
    people.length > 0
      ? runTournament(engine, { entrants: people, seeds, config, maxActions: cap, limits: limitsFrom(flags) }).games
      : [];
  const all = [...games, ...submitted];
  const tournament: Tournament<unknown> = {
    engine: engine.id,
    rulesVersion: engine.rulesVersion,
    config,
    maxActions,
    standings: rankEntrants(all),
    games: all,
  };
  if (flags.json) print(JSON.stringify(tournament, null, 2));
  else print(formatTournament(tournament) + (flags.verify ? `\n\nVerified ${counted(games.length, 'replay')}.` : ''));
}
