import { validate } from '@stepcade/core';
import { seedSchema } from '@stepcade/core/internal';
import * as v from 'valibot';
import type { GameResult } from './game';
import { meanInterval } from './interval';

/** One entrant's line in the standings. */
export interface Standing {
  /** By total. Equal totals share a rank, and stay in the order of entry. */
  readonly rank: number;
  readonly name: string;
  readonly games: number;
  readonly total: number;
  readonly mean: number;
  /** The 95% confidence interval of the mean, by Student's t. Null after a single game. */
  readonly interval: readonly [number, number] | null;
  /** Games in which it alone had the best score. */
  readonly wins: number;
  /** Games in which it shared the best score. */
  readonly draws: number;
  readonly cutShort: number;
  readonly forfeits: number;
}

const resultsSchema = v.array(
  v.object({ entrant: v.string('text'), seed: seedSchema, score: v.number('a number') }, "a game's result"),
  'a list',
);

function groupBy(results: readonly GameResult[], key: (result: GameResult) => string): Map<string, GameResult[]> {
  const groups = new Map<string, GameResult[]>();
  for (const result of results) {
    const group = groups.get(key(result)) ?? [];
    group.push(result);
    groups.set(key(result), group);
  }
  return groups;
}

/** Works out the standings from the results of games. Entrants count as entered in the order in which they appear. */
export function rankEntrants(results: readonly GameResult[]): Standing[] {
  validate(resultsSchema, results, 'invalid-argument', 'results');
  const best = new Map<GameResult, 'win' | 'draw'>();
  for (const game of groupBy(results, ({ seed }) => `${seed}`).values()) {
    const played = game.filter(({ outcome }) => outcome !== 'forfeit');
    const top = played.reduce((most, { score }) => Math.max(most, score), -Infinity);
    const leaders = played.filter(({ score }) => score === top);
    for (const leader of leaders) best.set(leader, leaders.length === 1 ? 'win' : 'draw');
  }

  const lines = [...groupBy(results, ({ entrant }) => entrant)].map(([name, games]) => {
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
  return lines.map((line) => ({ rank: 1 + lines.findIndex(({ total }) => total === line.total), ...line }));
}
