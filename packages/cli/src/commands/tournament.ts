import { type GameResult, rankEntrants, runTournament, type Tournament } from '@stepcade/arena';
import type { Seed } from '@stepcade/core';
import { messageOf } from '@stepcade/core/internal';
import { Command } from 'commander';
import { failCommand } from '../failure';
import { jsonFilesAt, readText } from '../files/read';
import { loadGame } from '../games';
import { type HostedGame, seatsIn } from '../games/hosted';
import { note } from '../terminal/output';
import { formatTournament } from '../terminal/standings';
import { type Entry, entriesFrom, specsIn } from '../work/bots/entries';
import type { Terms } from '../work/play/batch';
import { playContest } from '../work/play/contest';
import { BOTS_HELP, gamesHelp, report, type SharedFlags, termsFrom, withContestFlags } from './contest-flags';
import { limitsFrom, repeatable } from './flags';
import { GAME_ARGUMENT } from './game-flags';
import { seedsFrom } from './seeds';

interface Flags extends SharedFlags {
  readonly replays?: string[];
}

/** Its help lists those of the games that are played alone. */
export const tournamentCommand = (games: readonly HostedGame[]): Command =>
  withContestFlags(new Command('tournament'))
    .argument('<game>', GAME_ARGUMENT)
    .description('have every entrant play the same seeded games, and print the standings')
    .option(
      '--replays <path>',
      "an entrant's replay or folder of them, as PATH or NAME=PATH; may be repeated",
      repeatable,
    )
    .addHelpText(
      'after',
      `
Games, their bots and default caps:
${gamesHelp(games.filter(({ engine }) => !engine.seats))}

${BOTS_HELP}

Examples:
  stepcade tournament tetromino
  stepcade tournament tetromino --games 0-15 --bots bcts,./my-bot.mjs --set level=1 --out replays
  stepcade tournament tetromino --games 0-15 --bots 'bcts,exec:python3 bot.py' --move-ms 500
  stepcade tournament tetromino --games 42 --replays ann=ann.json --replays bo=bo.json
  stepcade tournament ./my-game.mjs --bots ./my-bot.mjs,random`,
    )
    .action(run);

async function run(source: string, flags: Flags): Promise<void> {
  const game = await loadGame(source);
  const { engine } = game;
  const terms = await termsFrom(
    game,
    flags,
    flags.maxActions ?? (flags.replays && !flags.bots ? Infinity : game.maxActions),
  );
  if (seatsIn(game, terms.config).length > 1 && engine.schedule?.player === undefined) {
    failCommand(`${engine.id} has several seats, so its bots meet in: stepcade match ${source}`);
  }
  const seeds = seedsFrom(flags.games, flags.seed);
  const botSpecs = flags.bots === undefined ? (flags.replays ? [] : game.defaultBots) : specsIn(flags.bots);
  const entries = entriesFrom([...botSpecs, ...(flags.replays ?? [])]);
  const submitted = entries.slice(botSpecs.length).flatMap((entry) => judgeReplays(game, entry, seeds, terms, flags));
  const pairings = entries.slice(0, botSpecs.length).map((entry) => [entry]);

  const played = (await playContest({ game, terms, pairings, seeds }, flags)) as GameResult[];
  const total = pairings.length * seeds.length;
  const all = [...played, ...submitted];
  const games = played.length === total ? all : ofCommonSeeds(all);
  const outcome: Tournament<unknown> = {
    engine: engine.id,
    rulesVersion: engine.rulesVersion,
    config: terms.config,
    maxActions: terms.maxActions,
    standings: rankEntrants(games),
    games: all,
  };
  report({ outcome, text: () => formatTournament(outcome), played: played.length, total }, flags);
}

/** A file that cannot be read counts for no game. */
function judgeReplays({ engine }: HostedGame, { name, source }: Entry, seeds: Seed[], terms: Terms, flags: Flags) {
  const faults: string[] = [];
  const replays = jsonFilesAt(source).flatMap((file) => {
    try {
      return readText(file);
    } catch (error) {
      faults.push(messageOf(error));
      note(`warning: ${messageOf(error)}`);
      return [];
    }
  });
  const settings = { config: terms.config, maxActions: terms.maxActions ?? Infinity, limits: limitsFrom(flags) };
  const { games } = runTournament(engine, { entrants: [{ name, replays }], seeds, ...settings });
  return games.map((game) => (game.reason && faults[0] ? { ...game, reason: `${game.reason}. ${faults[0]}` } : game));
}

/** Totals can be compared only over games that all have played. If there is none yet, every result counts. */
function ofCommonSeeds(games: readonly GameResult[]): readonly GameResult[] {
  const entrants = new Set(games.map(({ entrant }) => entrant));
  const players = new Map<Seed, number>();
  for (const { seed } of games) players.set(seed, (players.get(seed) ?? 0) + 1);
  const common = games.filter(({ seed }) => players.get(seed) === entrants.size);
  return common.length > 0 ? common : games;
}
