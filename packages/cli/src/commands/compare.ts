import type { GameResult, MatchResult } from '@stepcade/arena';
import { type Comparison, lineUpsOf, startComparing } from '@stepcade/arena/internal';
import type { Seed } from '@stepcade/core';
import { printable } from '@stepcade/core/internal';
import { Command, InvalidArgumentError } from 'commander';
import { entriesFrom, specsIn } from '../bots/entries';
import type { Result } from '../contest/batch';
import { contestOf, playContest } from '../contest/contest';
import { failCommand } from '../failure';
import { seedsFrom } from '../flags';
import { loadGame } from '../games';
import { seatsIn } from '../games/hosted';
import { counted, print } from '../terminal/output';
import { paceOption, type SharedFlags, termsFrom, withPlayFlags } from './contest-flags';
import { GAME_ARGUMENT } from './game-flags';

interface Flags extends SharedFlags {
  readonly margin: number;
}

const USUAL_GAMES = '0-1999';
const USUAL_MARGIN = 0.2;

function marginFrom(text: string): number {
  const margin = Number(text);
  if (margin > 0 && margin <= 1) return margin;
  throw new InvalidArgumentError('Expected a number above 0, and at most 1.');
}

export const compareCommand = withPlayFlags(new Command('compare'))
  .description('play seed after seed until it is known whether one bot is better than another; exits with 0 only if so')
  .argument('<game>', GAME_ARGUMENT)
  .addOption(paceOption())
  .option(
    '--margin <n>',
    "the least gain worth finding, in standard deviations of a seed's result",
    marginFrom,
    USUAL_MARGIN,
  )
  .addHelpText(
    'after',
    `
Give --bots NEW,OLD. Unless you name others, it tries games ${USUAL_GAMES} at most.

Examples:
  stepcade compare tetromino --bots ./new.mjs,./old.mjs
  stepcade compare versus --bots bcts,dellacherie`,
  )
  .action(run);

async function run(source: string, flags: Flags): Promise<void> {
  const game = await loadGame(source);
  const solo = await termsFrom(game, flags, flags.maxActions ?? game.maxActions);
  const seats = seatsIn(game, solo.config).length;
  const terms = seats > 0 ? { ...solo, pace: flags.pace ?? Math.max(1, game.pace) } : solo;
  const entries = flags.bots === undefined ? [] : entriesFrom(specsIn(flags.bots));
  if (entries.length !== 2) failCommand('compare takes two bots, as --bots NEW,OLD');
  const seeds = seedsFrom(flags.games ?? (flags.seed ? undefined : USUAL_GAMES), flags.seed);
  const lineUps = seats > 0 ? lineUpsOf(entries, seats, seeds) : entries.map((entry) => ({ entrants: [entry], seeds }));

  const test = startComparing(entries[0].name, flags.margin);
  const bySeed = new Map(seeds.map((seed): [Seed, Result[]] => [seed, []]));
  const gamesASeed = lineUps.reduce((sum, lineUp) => sum + lineUp.seeds.length, 0) / seeds.length;
  let verdict: Comparison = 'undecided';
  let read = 0;

  /** Seeds are read in their order, however they come in, so that the verdict does not depend on `--jobs`. */
  function readOn(): boolean {
    for (let next = bySeed.get(seeds[read]); verdict === 'undecided' && next?.length === gamesASeed; ) {
      verdict = seats > 0 ? test.matches(next as MatchResult[]) : test.games(next as GameResult[]);
      read++;
      next = bySeed.get(seeds[read]);
    }
    return verdict !== 'undecided';
  }

  await playContest(
    await contestOf(game, terms, entries),
    {
      lineUps,
      batchSize: 1,
      take({ result }, _batch, seed) {
        bySeed.get(seed)?.push(result);
        return readOn();
      },
    },
    flags,
  );
  const results = seeds.slice(0, read).flatMap((seed) => bySeed.get(seed) ?? []);
  report(
    entries.map(({ name }) => name),
    verdict,
    results,
    flags,
  );
}

function report(
  [challenger, holder]: readonly string[],
  verdict: Comparison,
  results: readonly Result[],
  { json }: Flags,
): void {
  const games = results.length;
  const forfeits = results.filter(({ outcome }) => outcome === 'forfeit').length;
  const sentences = {
    better: `${challenger} is better than ${holder}`,
    'not-better': `${challenger} is not better than ${holder} by the margin`,
    undecided: `It is not known whether ${challenger} is better than ${holder}`,
  };
  const forfeited = forfeits > 0 ? `, of which ${forfeits} were forfeited` : '';
  if (json) print(JSON.stringify({ verdict, games, forfeits, bots: [challenger, holder] }, null, 2));
  else print(printable(`${sentences[verdict]}, after ${counted(games, 'game')}${forfeited}.`));
  if (verdict !== 'better') process.exitCode ||= 1;
}
