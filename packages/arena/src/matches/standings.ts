import { validate } from '@stepcade/core';
import { list, seedSchema } from '@stepcade/core/internal';
import * as v from 'valibot';
import { groupBy } from '../group-by';
import type { MatchResult } from './match';
import { type Meeting, ratingsOf } from './ratings';

/**
 * A win-draw-loss record.
 *
 * @category Matches
 */
export interface Tally {
  /** Matches won, those that the opponent forfeited included. */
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
  /** The 95% confidence interval of the rating, as `[low, high]`. */
  readonly interval: readonly [number, number];
  /** How many of its losses were forfeits. */
  readonly forfeits: number;
  /** Its head-to-head record against each of the others, in the order of the standings. */
  readonly against: readonly (Tally & {
    /** The opponent's name. */
    readonly name: string;
  })[];
}

const resultSchema = v.pipe(
  v.object(
    {
      entrants: list(v.string('expected text'), 2, 2),
      seed: seedSchema,
      winner: v.nullable(v.string('expected text')),
    },
    "a match's result",
  ),
  v.check(({ entrants }) => entrants[0] !== entrants[1], 'expected two different entrants'),
  v.check(({ entrants, winner }) => winner === null || entrants.includes(winner), 'a winner who played, or null'),
);

const resultsSchema = v.array(resultSchema, 'a list');

/**
 * Computes Elo ratings from the results of matches, as {@link runMatches} does at its end. They are fitted to all the
 * results at once (Bradley-Terry), so the order of play does not matter, and pairs need not have met equally often. A
 * pair's matches on one seed count as one trial, since they often go alike.
 *
 * @param results - The matches, as from {@link playMatch}.
 * @returns A line for each entrant, best first.
 * @throws {@link core.StepcadeError} `invalid-argument` unless each result has a `seed`, two different `entrants`, and
 *   a `winner` that is one of them or null.
 *
 * @example
 * ```ts
 * import { rateEntrants } from 'stepcade/arena';
 *
 * const results = ['ann', 'ann', 'bo', 'ann'].map((winner, seed) => {
 *   return { entrants: ['ann', 'bo'], seed, winner, scores: [0, 0], actions: [9, 9], outcome: 'finished' } as const;
 * });
 * for (const { name, wins, rating } of rateEntrants(results)) console.log(name, wins, rating);
 * // => ann 3 1573.6
 * // => bo 1 1426.4
 * ```
 *
 * @category Matches
 */
export function rateEntrants(results: readonly MatchResult[]): MatchStanding[] {
  validate(resultsSchema, results, 'invalid-argument', 'results');
  const names = [...new Set(results.flatMap(({ entrants }) => entrants))].sort();
  const byPair = groupBy(results, ({ entrants: [first, second] }) => pairKey(first, second));
  const between = (name: string, other: string) => byPair.get(pairKey(name, other)) ?? [];

  const ratings = ratingsOf(names.map((name) => names.map((other) => meetingOf(name, between(name, other)))));
  const rated = names.map((name, at) => ({ name, ...ratings[at] })).sort((a, b) => b.rating - a.rating);
  return rated.map(({ name, rating, interval }) => {
    const others = rated.map((other) => other.name).filter((other) => other !== name);
    const own = others.flatMap((other) => between(name, other));
    return {
      rank: 1 + rated.findIndex((other) => other.rating === rating),
      name,
      ...tallyOf(name, own),
      rating,
      interval,
      forfeits: own.filter(({ outcome, winner }) => outcome === 'forfeit' && winner !== name).length,
      against: others.map((other) => ({ name: other, ...tallyOf(name, between(name, other)) })),
    };
  });
}

const pairKey = (one: string, other: string) => JSON.stringify([one, other].sort());

function tallyOf(name: string, matches: readonly MatchResult[]): Tally {
  const wins = matches.filter(({ winner }) => winner === name).length;
  const draws = matches.filter(({ winner }) => winner === null).length;
  return { wins, draws, losses: matches.length - wins - draws };
}

/** The two orders of seats on one seed often go alike, so they count as one trial and not as two. */
function meetingOf(name: string, matches: readonly MatchResult[]): Meeting {
  if (matches.length === 0) return { won: 0, played: 0 };
  const { wins, draws } = tallyOf(name, matches);
  const played = new Set(matches.map(({ seed }) => `${seed}`)).size;
  return { won: (played * (wins + draws / 2)) / matches.length, played };
}
