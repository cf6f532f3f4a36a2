import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type GameResult, type PlayedGame, rankEntrants, runTournament, type Tournament } from '@stepcade/arena';
import { type Seed, serialize } from '@stepcade/core';
import { messageOf } from '@stepcade/core/internal';
import { Command } from 'commander';
import { type Entry, entriesFrom, specsIn } from '../bots/entries';
import { pictureOf, type Terms } from '../contest/batch';
import { contestOf } from '../contest/contest';
import { formatTournament } from '../contest/format';
import { ENTERED, replayPath } from '../contest/replay-folder';
import { runContest } from '../contest/run';
import { failCommand } from '../failure';
import { isModulePath } from '../files/modules';
import { jsonFilesAt, readText } from '../files/read';
import { replaceFile } from '../files/replace';
import { limitsFrom, repeatable } from '../flags';
import { loadGame } from '../games';
import { type HostedGame, seatsIn } from '../games/hosted';
import { note } from '../terminal/output';
import { BOTS_HELP, gamesHelp, type SharedFlags, termsFrom, wantedSeeds, withContestFlags } from './contest-flags';
import { GAME_ARGUMENT } from './game-flags';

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
  if (seatsIn(game, terms.config).length > 0) {
    failCommand(`${engine.id} has several seats, so its bots meet in: stepcade match ${source}`);
  }
  const wanted = wantedSeeds(flags);
  if (flags.replays && 'secret' in wanted) {
    failCommand('Nobody can have a replay of a secret seed. With --replays, name the games with --games or --seed');
  }
  const botSpecs = flags.bots === undefined ? (flags.replays ? [] : game.defaultBots) : specsIn(flags.bots);
  const entries = entriesFrom([...botSpecs, ...(flags.replays ?? [])]);
  const bots = entries.slice(0, botSpecs.length);
  const people = entries.slice(botSpecs.length).map(readEntered);

  function outcomeOf(played: readonly unknown[], seeds: readonly Seed[], isWhole: boolean): Tournament<unknown> {
    const games = [
      ...(played as GameResult[]),
      ...people.flatMap((person) => judge(game, person, seeds, terms, flags)),
    ];
    return {
      engine: engine.id,
      rulesVersion: engine.rulesVersion,
      config: terms.config,
      maxActions: terms.maxActions,
      standings: rankEntrants(isWhole ? games : ofCommonSeeds(games)),
      games,
    };
  }

  await runContest(
    await contestOf(game, terms, bots),
    wanted,
    { lineUpsOf: (seeds) => bots.map((entry) => ({ entrants: [entry], seeds })), outcomeOf, format: formatTournament },
    flags,
  );
}

/** A file that cannot be read counts for no game. */
function readEntered({ name, source }: Entry) {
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
  return { name, replays, fault: faults.at(0) };
}

/** The game's own cap is for bots, so only one that was asked for cuts a person short. */
function judge(
  { engine, source }: HostedGame,
  person: ReturnType<typeof readEntered>,
  seeds: readonly Seed[],
  { config }: Terms,
  flags: Flags,
) {
  const { name, replays, fault } = person;
  const { out, maxActions = Infinity } = flags;

  function keep({ result, replay }: PlayedGame<unknown, unknown>): void {
    if (out === undefined || !replay) return;
    mkdirSync(join(out, ENTERED), { recursive: true });
    replaceFile(
      replayPath(join(out, ENTERED), { names: [name], seed: result.seed }),
      isModulePath(source) ? pictureOf(engine, replay) : serialize(replay),
      { flush: false },
    );
  }

  const settings = { config, maxActions, limits: limitsFrom(flags), record: out !== undefined, onGame: keep };
  const { games } = runTournament(engine, { entrants: [{ name, replays }], seeds, ...settings });
  return games.map((game) => (game.reason && fault ? { ...game, reason: `${game.reason}. ${fault}` } : game));
}

/** Totals can be compared only over games that all have played. If there is none yet, every result counts. */
function ofCommonSeeds(games: readonly GameResult[]): readonly GameResult[] {
  const entrants = new Set(games.map(({ entrant }) => entrant));
  const players = new Map<Seed, number>();
  for (const { seed } of games) players.set(seed, (players.get(seed) ?? 0) + 1);
  const common = games.filter(({ seed }) => players.get(seed) === entrants.size);
  return common.length > 0 ? common : games;
}
