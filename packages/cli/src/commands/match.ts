import { type Matches, type MatchResult, rateEntrants } from '@stepcade/arena';
import { lineUpsOf } from '@stepcade/arena/internal';
import { Command } from 'commander';
import { entriesFrom, specsIn } from '../bots/entries';
import { contestOf } from '../contest/contest';
import { formatMatches } from '../contest/format';
import { runContest } from '../contest/run';
import { failCommand } from '../failure';
import { gamesWith, loadGame } from '../games';
import { type HostedGame, seatsIn } from '../games/hosted';
import {
  BOTS_HELP,
  gamesHelp,
  paceOption,
  type SharedFlags,
  termsFrom,
  wantedSeeds,
  withContestFlags,
} from './contest-flags';
import { gameArgument } from './game-flags';

const seatedOf = (games: readonly HostedGame[]) => games.filter(({ engine }) => engine.seats);

/** Its help lists those of the games that have seats. */
export const matchCommand = (games: readonly HostedGame[]): Command =>
  withContestFlags(new Command('match'))
    .argument('<game>', gameArgument(seatedOf(games).map(({ engine }) => engine.id)))
    .description('play a round robin on seeded games, in every rotation of the seats, and give each bot an Elo rating')
    .addOption(paceOption())
    .addHelpText(
      'after',
      `
Games, their bots and default caps:
${gamesHelp(seatedOf(games))}

${BOTS_HELP}
In versus, each sees its own well as in the solo game. Put whole: before a module or a
program that was written for the match itself.

Examples:
  stepcade match versus --bots bcts,random
  stepcade match versus --games 0-15 --bots 'planner,exec:python3 bot.py,whole:./my-bot.mjs' --out replays
  stepcade match ./my-game.mjs --bots ./my-bot.mjs,random`,
    )
    .action(run);

async function run(source: string, flags: SharedFlags): Promise<void> {
  const game = await loadGame(source);
  const { engine } = game;
  const pace = flags.pace ?? Math.max(1, game.pace);
  const terms = { ...(await termsFrom(game, flags, flags.maxActions ?? game.maxActions)), pace };
  const seats = seatsIn(game, terms.config).length;
  if (seats === 0) {
    const [seated] = seatedOf(await gamesWith());
    const others = `Try stepcade match ${seated?.engine.id}, or stepcade tournament ${source}`;
    failCommand(`A match needs two seats or more, and ${engine.id} has one. ${others}`);
  }
  // A game with a single bot of its own can still be tried.
  const usual = game.defaultBots.length > 1 ? game.defaultBots : [game.defaultBots[0], 'random'];
  const entries = entriesFrom(flags.bots === undefined ? usual : specsIn(flags.bots));
  if (entries.length < 2) failCommand('A match needs two bots. To have one meet itself, name it twice in --bots');
  const outcomeOf = (results: readonly unknown[]): Matches<unknown> => ({
    engine: engine.id,
    rulesVersion: engine.rulesVersion,
    config: terms.config,
    maxActions: terms.maxActions,
    pace,
    standings: rateEntrants(results as MatchResult[]),
    matches: results as MatchResult[],
  });
  await runContest(
    await contestOf(game, terms, entries),
    wantedSeeds(flags),
    { lineUpsOf: (seeds) => lineUpsOf(entries, seats, seeds), outcomeOf, format: formatMatches },
    flags,
  );
}
