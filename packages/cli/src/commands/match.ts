import { type Matches, type MatchResult, rateEntrants } from '@stepcade/arena';
import { pairingsOf } from '@stepcade/arena/internal';
import { Command } from 'commander';
import { failCommand } from '../failure';
import { gamesWith, loadGame } from '../games';
import { type HostedGame, seatsIn } from '../games/hosted';
import { formatMatches } from '../terminal/ratings';
import { entriesFrom, specsIn } from '../work/bots/entries';
import { playContest } from '../work/play/contest';
import { BOTS_HELP, gamesHelp, report, type SharedFlags, termsFrom, withContestFlags } from './contest-flags';
import { wholeNumber } from './flags';
import { gameArgument } from './game-flags';
import { seedsFrom } from './seeds';

interface Flags extends SharedFlags {
  readonly pace?: number;
}

const seatedOf = (games: readonly HostedGame[]) => games.filter(({ engine }) => engine.seats);

/** Its help lists those of the games that have seats. */
export const matchCommand = (games: readonly HostedGame[]): Command =>
  withContestFlags(new Command('match'))
    .argument('<game>', gameArgument(seatedOf(games).map(({ engine }) => engine.id)))
    .description('play a round robin on seeded games, in both orders of seats, and give each bot an Elo rating')
    .option(
      '--pace <ticks>',
      "in a real-time game, the ticks after both have chosen (default: the game's own)",
      wholeNumber(1, 3600),
    )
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

async function run(source: string, flags: Flags): Promise<void> {
  const game = await loadGame(source);
  const { engine } = game;
  const pace = flags.pace ?? Math.max(1, game.pace);
  const terms = { ...(await termsFrom(game, flags, flags.maxActions ?? game.maxActions)), pace };
  const seats = seatsIn(game, terms.config).length;
  if (seats !== 2) {
    const [seated] = seatedOf(await gamesWith());
    const others = `Try stepcade match ${seated?.engine.id}, or stepcade tournament ${source}`;
    failCommand(`A match needs two seats, and ${engine.id} has ${seats || 'one'}. ${others}`);
  }
  const seeds = seedsFrom(flags.games, flags.seed);
  // A game with a single bot of its own can still be tried.
  const usual = game.defaultBots.length > 1 ? game.defaultBots : [game.defaultBots[0], 'random'];
  const entries = entriesFrom(flags.bots === undefined ? usual : specsIn(flags.bots));
  if (entries.length < 2) failCommand('A match needs two bots. To have one meet itself, name it twice in --bots');
  const pairings = pairingsOf(entries);

  const matches = (await playContest({ game, terms, pairings, seeds }, flags)) as MatchResult[];
  const outcome: Matches<unknown> = {
    engine: engine.id,
    rulesVersion: engine.rulesVersion,
    config: terms.config,
    maxActions: terms.maxActions,
    pace,
    standings: rateEntrants(matches),
    matches,
  };
  const total = pairings.length * seeds.length;
  report({ outcome, text: () => formatMatches(outcome), played: matches.length, total }, flags);
}
