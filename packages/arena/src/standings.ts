import { validate } from '@stepcade/core';
import { seedSchema } from '@stepcade/core/internal';
import * as v from 'valibot';
import type { GameResult } from './game';
import { groupBy, meanInterval, meanOf, sumOf } from './statistics';

/**
 * One entrant's line in the standings of a tournament.
 *
 * @category Tournaments
 */
export interface Standing {
  /** Its place by `total`, from 1. Of equal totals, fewer forfeits come first. Otherwise they share a rank, in the order of entry. */
  readonly rank: number;
  /** The entrant's name. */
  readonly name: string;
  /** How many games it played, forfeits included. */
  readonly games: number;
  /** The sum of its scores. A forfeit counts for no more than the worst game that anyone played on that seed. */
  readonly total: number;
  /** Its mean score. */
  readonly mean: number;
  /** The 95% confidence interval of the mean as `[low, high]`, by Student's t. Null after a single game. */
  readonly interval: readonly [number, number] | null;
  /** The games in which it alone had the best score. A forfeited game never counts. */
  readonly wins: number;
  /** The games in which it shared the best score. */
  readonly draws: number;
  /** Its games that were stopped before their end, as at `maxActions`. */
  readonly cutShort: number;
  /** Its games that were forfeited. */
  readonly forfeits: number;
  /** How far it is ahead of the next entrant. The last has none, nor has one that shares no game with the next. */
  readonly lead?: Lead;
}

/**
 * A paired comparison of two entrants, game by game: is one really better? Both played the same seeds, so the luck of
 * the deal cancels out, and this can tell apart two whose own intervals overlap.
 *
 * @category Tournaments
 */
export interface Lead {
  /** The other entrant's name. */
  readonly over: string;
  /** The mean difference in score, over the seeds that both played. */
  readonly mean: number;
  /** Its 95% confidence interval, by Student's t. Null after a single game. */
  readonly interval: readonly [number, number] | null;
  /** Whether the lead would hold even if the leader now had one disastrous game. Only then is it more than chance. */
  readonly clear: boolean;
}

const resultsSchema = v.array(
  v.object({ entrant: v.string('expected text'), seed: seedSchema, score: v.number('a number') }, "a game's result"),
  'a list',
);

/**
 * Computes standings from the results of single games, as {@link runTournament} does at its end.
 *
 * @param results - One for each entrant and seed, as from {@link playGame}. Tied entrants stay in the order in which
 *   they appear.
 * @returns A line for each entrant, best first.
 * @throws {@link core.StepcadeError} `invalid-argument` if a result lacks its `entrant`, `seed` or `score`.
 *
 * @example
 * ```ts
 * import { rankEntrants } from 'stepcade/arena';
 *
 * const [first] = rankEntrants([
 *   { entrant: 'ann', seed: 1, score: 120, actions: 50, outcome: 'finished' },
 *   { entrant: 'ann', seed: 2, score: 80, actions: 50, outcome: 'finished' },
 *   { entrant: 'bo', seed: 1, score: 90, actions: 50, outcome: 'finished' },
 *   { entrant: 'bo', seed: 2, score: 70, actions: 50, outcome: 'finished' },
 * ]);
 * console.log(first.name, first.mean, first.wins, first.lead?.mean); // => ann 100 2 20
 * ```
 *
 * @category Tournaments
 */
export function rankEntrants(results: readonly GameResult[]): Standing[] {
  validate(resultsSchema, results, 'invalid-argument', 'results');
  const counted = [...groupBy(results, ({ seed }) => `${seed}`).values()].flatMap(judgeSeed);
  const bySource = new Map(counted.map((game) => [game.source, game]));
  const gamesOf = groupBy(
    results.map((result) => bySource.get(result) as Counted),
    ({ source }) => source.entrant,
  );
  const lines = [...gamesOf].map(([name, games]) => {
    const scores = games.map(({ score }) => score);
    return {
      name,
      games: games.length,
      total: sumOf(scores),
      mean: meanOf(scores),
      interval: meanInterval(scores),
      wins: games.filter(({ place }) => place === 'win').length,
      draws: games.filter(({ place }) => place === 'draw').length,
      cutShort: games.filter(({ source }) => source.outcome === 'cut-short').length,
      forfeits: games.filter(({ source }) => source.outcome === 'forfeit').length,
    };
  });
  const compare = (a: Line, b: Line) => b.total - a.total || a.forfeits - b.forfeits;
  lines.sort(compare);

  let rank = 0;
  return lines.map((line, at) => {
    if (at === 0 || compare(lines[at - 1], line) !== 0) rank = at + 1;
    const lead = leadOf(gamesOf.get(line.name) ?? [], gamesOf.get(lines[at + 1]?.name) ?? []);
    return lead ? { rank, ...line, lead } : { rank, ...line };
  });
}

type Line = Pick<Standing, 'total' | 'forfeits'>;

/** A game as it counts beside the others on its seed. */
export interface Counted {
  readonly source: GameResult;
  readonly score: number;
  readonly place: 'win' | 'draw' | null;
}

export function judgeSeed(games: readonly GameResult[]): Counted[] {
  const scores = games.filter(({ outcome }) => outcome !== 'forfeit').map(({ score }) => score);
  const best = scores.reduce((most, score) => Math.max(most, score), -Infinity);
  const worst = scores.reduce((least, score) => Math.min(least, score), Infinity);
  const place = scores.filter((score) => score === best).length === 1 ? 'win' : 'draw';
  return games.map((source) => {
    const { outcome, score } = source;
    if (outcome === 'forfeit') return { source, score: Math.min(score, worst), place: null };
    return { source, score, place: score === best ? place : null };
  });
}

/** One entrant's score in a game, and another's in the same. */
export type Pair = readonly [number, number];

/**
 * The differences, with more for imaginary games in which the first scores its lowest possible and the second its
 * best so far. A bot that fails now and then has often not yet done so, and its lead must survive that.
 */
export function cautiousDifferences(pairs: readonly Pair[], imaginary = 1): number[] {
  const lowest = pairs.flat().reduce((least, score) => Math.min(least, score), 0);
  const best = pairs.reduce((most, [, score]) => Math.max(most, score), -Infinity);
  return [...pairs.map(([own, other]) => own - other), ...new Array<number>(imaginary).fill(lowest - best)];
}

function leadOf(ahead: readonly Counted[], behind: readonly Counted[]): Lead | null {
  const scoresBehind = new Map(behind.map(({ source, score }) => [`${source.seed}`, score]));
  const pairs = ahead.flatMap(({ source, score }): Pair[] => {
    const other = scoresBehind.get(`${source.seed}`);
    return other === undefined ? [] : [[score, other]];
  });
  if (pairs.length === 0) return null;
  const differences = pairs.map(([own, other]) => own - other);
  const [low] = meanInterval(cautiousDifferences(pairs)) ?? [0];
  return {
    over: behind[0].source.entrant,
    mean: meanOf(differences),
    interval: meanInterval(differences),
    clear: low > 0,
  };
}
