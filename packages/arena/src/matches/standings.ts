import { validate } from '@stepcade/core';
import { list, safeInteger, seedSchema } from '@stepcade/core/internal';
import * as v from 'valibot';
import { meanOf } from '../statistics';
import type { MatchResult } from './match';
import { type Duel, fitRatings } from './ratings';

/**
 * A win-draw-loss record.
 *
 * @category Matches
 */
export interface Tally {
  /** Matches won, alone or shared, those that the others forfeited included. Each seat that an entrant holds counts. */
  readonly wins: number;
  /** Matches drawn, those that were cut short included. */
  readonly draws: number;
  /** Matches lost, forfeits included. */
  readonly losses: number;
}

/**
 * One entrant's line in the standings of a round robin.
 *
 * @category Matches
 */
export interface MatchStanding extends Tally {
  /** Its place by rating, from 1. Equal ratings share a rank, and are listed by name. */
  readonly rank: number;
  /** The entrant's name. */
  readonly name: string;
  /**
   * Its Elo rating, to one decimal: the entrants' mean is 1,500, and a lead of 400 is odds of ten to one. It compares
   * only the entrants that were rated together.
   */
  readonly rating: number;
  /**
   * The 95% confidence interval of the rating, as `[low, high]`. An end is null if no chain of results bounds it, as when
   * this entrant, or any other, has never scored or never lost.
   */
  readonly interval: readonly [number | null, number | null];
  /** How far it is rated above the next entrant, which only their own results and those that link them bear on. */
  readonly lead?: {
    /** The next entrant's name. */
    readonly over: string;
    /** The difference in rating. */
    readonly gap: number;
    /** Its 95% confidence interval, with null for an end that nothing bounds. */
    readonly interval: readonly [number | null, number | null];
  };
  /** How many matches it forfeited. */
  readonly forfeits: number;
  /** How often it ranked above, with and below each of the others, in the order of the standings. */
  readonly against: readonly (Tally & {
    /** The opponent's name. */
    readonly name: string;
  })[];
}

const resultSchema = v.pipe(
  v.object(
    {
      entrants: list(v.string('expected text'), 2, 1000),
      seed: seedSchema,
      winner: v.nullable(v.string('expected text')),
      ranks: v.optional(v.array(safeInteger(1), 'a list')),
    },
    "a match's result",
  ),
  v.check(({ entrants }) => new Set(entrants).size > 1, 'expected two different entrants'),
  v.check(({ entrants, winner }) => winner === null || entrants.includes(winner), 'a winner who played, or null'),
  v.check(({ entrants, ranks = entrants }) => ranks.length === entrants.length, 'a rank for each entrant'),
);

/** A result that was stored or written by hand may give only its winner. */
type Result = Omit<MatchResult, 'ranks'> & Partial<Pick<MatchResult, 'ranks'>>;

const resultsSchema = v.array(resultSchema, 'a list');

/**
 * Computes Elo ratings from the results of matches, as {@link runMatches} does at its end. They are fitted to all the
 * results at once (Bradley-Terry), so the order of play does not matter, and pairs need not have met equally often. A
 * table of more than two counts as its pairs. The intervals allow for matches on one seed going alike.
 *
 * @param results - The matches, as from {@link playMatch}.
 * @returns A line for each entrant, best first.
 * @throws {@link core.StepcadeError} `invalid-argument` unless each result has a `seed`, `entrants` that are not all the same, and
 *   their `ranks` or a `winner`.
 *
 * @example
 * ```ts
 * import { rateEntrants } from 'stepcade/arena';
 *
 * const results = ['ann', 'ann', 'bo', 'ann'].map((winner, seed) => {
 *   return { entrants: ['ann', 'bo'], seed, winner, scores: [0, 0], actions: [9, 9], outcome: 'finished' } as const;
 * });
 * for (const { name, wins, rating } of rateEntrants(results)) console.log(name, wins, rating);
 * // => ann 3 1560.2
 * // => bo 1 1439.8
 * ```
 *
 * @category Matches
 */
export function rateEntrants(results: readonly (MatchResult | Omit<MatchResult, 'ranks'>)[]): MatchStanding[] {
  validate(resultsSchema, results, 'invalid-argument', 'results');
  const names = [...new Set(results.flatMap(({ entrants }) => entrants))].sort();
  const indexes = new Map(names.map((name, at) => [name, at]));
  const records = names.map(() => ({ ...noGames(), forfeits: 0, against: names.map(noGames) }));
  const duels: Duel[] = [];

  for (const result of results) {
    const ranks = ranksIn(result);
    const seated = result.entrants.map((name) => indexes.get(name) as number);
    const isDrawn = ranks.every((rank) => rank === ranks[0]);
    for (const [seat, first] of seated.entries()) {
      add(records[first], isDrawn ? 0.5 : Number(ranks[seat] === 1));
      if (hasForfeited(result, seat)) records[first].forfeits++;
      for (const [otherSeat, second] of seated.entries()) {
        const score = scoreOf(ranks[seat], ranks[otherSeat]);
        if (first !== second) add(records[first].against[second], score);
        // The pairs of a large table tell less than as many matches would.
        if (first < second)
          duels.push({ first, second, score, weight: 3 / (seated.length + 1), seed: `${result.seed}` });
      }
    }
  }

  const { ratingOf, gapOf } = fitRatings(names.length, duels);
  const rated = names.map((_, index) => ({ index, ...ratingOf(index) })).sort((a, b) => b.value - a.value);
  return rated.map(({ index, value, interval }, at) => {
    const { against, forfeits, ...tally } = records[index];
    const next = rated[at + 1];
    const gap = next && gapOf(index, next.index);
    const others = rated.filter((other) => other.index !== index);
    return {
      rank: 1 + rated.findIndex((other) => other.value === value),
      name: names[index],
      ...tally,
      rating: value,
      interval,
      ...(gap && { lead: { over: names[next.index], gap: gap.value, interval: gap.interval } }),
      forfeits,
      against: others.map((other) => ({ name: names[other.index], ...against[other.index] })),
    };
  });
}

const noGames = () => ({ wins: 0, draws: 0, losses: 0 });

function add(tally: ReturnType<typeof noGames>, score: number): void {
  if (score === 1) tally.wins++;
  else if (score === 0) tally.losses++;
  else tally.draws++;
}

const scoreOf = (rank: number, otherRank: number) => (1 + Math.sign(otherRank - rank)) / 2;

export const ranksIn = ({ entrants, winner, ranks }: Result): readonly number[] =>
  ranks ?? entrants.map((name) => (winner === null || name === winner ? 1 : 2));

export function hasForfeited({ entrants, winner, outcome, reasons }: Result, seat: number): boolean {
  return reasons ? reasons[seat] !== null : outcome === 'forfeit' && entrants[seat] !== winner;
}

/** An entrant's share of the points between its seats and the others', from 0 to 1. */
export function scoreAgainst(result: Result, name: string): number {
  const ranks = ranksIn(result);
  const own = ranks.filter((_, seat) => result.entrants[seat] === name);
  const others = ranks.filter((_, seat) => result.entrants[seat] !== name);
  return meanOf(own.flatMap((rank) => others.map((other) => scoreOf(rank, other))));
}
