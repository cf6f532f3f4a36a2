import { validate } from '@stepcade/core';
import { list, seedSchema } from '@stepcade/core/internal';
import * as v from 'valibot';
import { groupBy } from '../group-by';
import type { MatchResult } from './match';
import { type Meeting, ratingsOf } from './ratings';

/** Matches won, drawn and lost. */
export interface Tally {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

/** One entrant's line in the standings of a round robin. */
export interface MatchStanding extends Tally {
  /** By rating. Equal ratings share a rank, and are listed by name. */
  readonly rank: number;
  readonly name: string;
  /** On Elo's scale, to one decimal: the entrants' mean is 1,500, and a lead of 400 is odds of ten to one. */
  readonly rating: number;
  /** The 95% confidence interval of the rating. */
  readonly interval: readonly [number, number];
  /** How many of its losses were forfeits. */
  readonly forfeits: number;
  /** How it did against each of the others, in the order of the standings. */
  readonly against: readonly (Tally & { readonly name: string })[];
}

const resultSchema = v.pipe(
  v.object(
    { entrants: list(v.string('text'), 2, 2), seed: seedSchema, winner: v.nullable(v.string('text')) },
    "a match's result",
  ),
  v.check(({ entrants }) => entrants[0] !== entrants[1], 'two different entrants'),
  v.check(({ entrants, winner }) => winner === null || entrants.includes(winner), 'a winner who played, or null'),
);

const resultsSchema = v.array(resultSchema, 'a list');

/**
 * Works out the standings from the results of matches. They do not depend on the order of the results, and the pairs
 * need not have played equally often.
 *
 * @example
 * ```ts
 * import { playMatch, rateEntrants } from 'stepcade/arena';
 * import { bcts, random } from 'stepcade/tetromino';
 * import { game, versus } from 'stepcade/tetromino/versus';
 *
 * const entrants = Object.entries({ bcts, random }).map(([name, bot]) => ({ name, bot: game.adapt(bot) }));
 * const results = [0, 1, 2].map((seed) => playMatch(versus, { entrants, seed }).result);
 * console.log(rateEntrants(results)[0].rating); // 1669
 * ```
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
