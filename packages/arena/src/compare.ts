// Whether one bot is better than another, by a test that may be read after every seed: the generalized sequential
// probability ratio test of chess engine testing. It weighs "no better" against "better by a margin", where the margin
// is in standard deviations of one seed's result, as normalized Elo is.
import type { GameResult } from './game';
import type { MatchResult } from './matches/match';
import { scoreAgainst } from './matches/standings';
import { cautiousDifferences, judgeSeed, type Pair } from './standings';
import { meanOf, varianceOf } from './statistics';

export type Comparison = 'better' | 'not-better' | 'undecided';

/** ln (0.95 / 0.03) and ln (0.05 / 0.97): under 3% of bots that are no better pass, and 5% of those that are fail. */
const ACCEPTED = 3.455;
const REJECTED = -2.965;

/** Two pseudo-counts for each outcome of a pair of matches, so that a few like results cannot pass for certainty. */
const PSEUDO_RESULTS = [-0.5, -0.25, 0, 0.25, 0.5].flatMap((result) => [result, result]);

/** A test that is read after every game has many chances to miss a rare failure, so `better` needs more of these. */
const IMAGINARY_GAMES = 3;

function verdictOn(gains: readonly number[], margin: number): Comparison {
  const deviation = Math.sqrt(varianceOf(gains));
  const effect = deviation > 0 ? meanOf(gains) / deviation : 0;
  const logRatio = gains.length * margin * (effect - margin / 2);
  if (logRatio >= ACCEPTED) return 'better';
  return logRatio <= REJECTED ? 'not-better' : 'undecided';
}

/** Each method takes all the results of one more seed, and says what is known of the entrant `name`. */
export function startComparing(name: string, margin: number) {
  const pairs: Pair[] = [];
  const shares = [...PSEUDO_RESULTS];
  return {
    games(results: readonly GameResult[]): Comparison {
      const counted = judgeSeed(results);
      const scoreOf = (isOwn: boolean) => counted.find(({ source }) => (source.entrant === name) === isOwn)?.score ?? 0;
      pairs.push([scoreOf(true), scoreOf(false)]);
      const verdict = verdictOn(cautiousDifferences(pairs), margin);
      if (verdict !== 'better') return verdict;
      return verdictOn(cautiousDifferences(pairs, IMAGINARY_GAMES), margin) === 'better' ? 'better' : 'undecided';
    },

    matches(results: readonly MatchResult[]): Comparison {
      shares.push(meanOf(results.map((match) => scoreAgainst(match, name))) - 0.5);
      return verdictOn(shares, margin);
    },
  };
}
