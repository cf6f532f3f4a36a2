import { validate } from '@stepcade/core';
import { seedSchema } from '@stepcade/core/internal';
import * as v from 'valibot';
import type { GameResult } from './game';
import { groupBy } from './group-by';
import { meanInterval } from './interval';

/**
 * One entrant's line in the standings of a tournament.
 *
 * @category Tournaments
 */
export interface Standing {
  /** Its place by `total`, from 1. Equal totals share a rank, and stay in the order of entry. */
  readonly rank: number;
  /** The entrant's name. */
  readonly name: string;
  /** How many games it played, forfeits included. */
  readonly games: number;
  /** The sum of its scores. */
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
  /** Its 95% confidence interval. If that contains 0, the lead may be chance. Null after a single game. */
  readonly interval: readonly [number, number] | null;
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
  const best = new Map<GameResult, 'win' | 'draw'>();
  for (const game of groupBy(results, ({ seed }) => `${seed}`).values()) {
    const played = game.filter(({ outcome }) => outcome !== 'forfeit');
    const top = played.reduce((most, { score }) => Math.max(most, score), -Infinity);
    const leaders = played.filter(({ score }) => score === top);
    for (const leader of leaders) best.set(leader, leaders.length === 1 ? 'win' : 'draw');
  }

  const gamesOf = groupBy(results, ({ entrant }) => entrant);
  const lines = [...gamesOf].map(([name, games]) => {
    const scores = games.map(({ score }) => score);
    const total = scores.reduce((sum, score) => sum + score, 0);
    const mean = total / games.length;
    return {
      name,
      games: games.length,
      total,
      mean,
      interval: meanInterval(scores, mean),
      wins: games.filter((game) => best.get(game) === 'win').length,
      draws: games.filter((game) => best.get(game) === 'draw').length,
      cutShort: games.filter(({ outcome }) => outcome === 'cut-short').length,
      forfeits: games.filter(({ outcome }) => outcome === 'forfeit').length,
    };
  });
  lines.sort((a, b) => b.total - a.total);
  let rank = 0;
  return lines.map((line, at) => {
    if (line.total !== lines[at - 1]?.total) rank = at + 1;
    const lead = leadOf(gamesOf.get(line.name) ?? [], gamesOf.get(lines[at + 1]?.name) ?? []);
    return lead ? { rank, ...line, lead } : { rank, ...line };
  });
}

function leadOf(ahead: readonly GameResult[], behind: readonly GameResult[]): Lead | null {
  const scoresBehind = new Map(behind.map(({ seed, score }) => [`${seed}`, score]));
  const differences = ahead.flatMap(({ seed, score }) => {
    const other = scoresBehind.get(`${seed}`);
    return other === undefined ? [] : [score - other];
  });
  if (differences.length === 0) return null;
  const mean = differences.reduce((sum, difference) => sum + difference, 0) / differences.length;
  return { over: behind[0].entrant, mean, interval: meanInterval(differences, mean) };
}
