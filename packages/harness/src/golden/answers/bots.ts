import { playGame, runMatches, runTournament } from '@stepcade/arena';
import { columns, greedy, random as randomColumns } from '@stepcade/columns';
import type { AnyEngine, Bot } from '@stepcade/core';
import { maze } from '@stepcade/maze';
import { beamSearch, treeSearch } from '@stepcade/search';
import { bcts, planner, random, tetromino } from '@stepcade/tetromino';
import { game as match, versus } from '@stepcade/tetromino/versus';
import { pig } from '../pig';

type AnyBot = Bot<unknown, unknown>;

function movesOf(engine: AnyEngine, bot: AnyBot, maxActions: number, config: unknown = {}) {
  const { replay } = playGame(engine, { entrant: { name: 'golden', bot }, seed: 1, config, maxActions, record: true });
  return replay?.actions;
}

/** The moves of the bots that look ahead. */
export const searches = () => [
  movesOf(columns, beamSearch(columns, { width: 2, samples: 2, depth: 2 }) as AnyBot, 5),
  movesOf(columns, treeSearch(columns, { iterations: 40, depth: 3 }) as AnyBot, 5),
  movesOf(maze, beamSearch(maze, { width: 2, samples: 1, depth: 3 }) as AnyBot, 8),
  movesOf(maze, treeSearch(maze, { iterations: 15, depth: 4 }) as AnyBot, 8),
  movesOf(tetromino, planner as AnyBot, 3, { preset: 'guideline' }),
];

/** Results, ratings and intervals, which take logarithms and roots. */
export function matches() {
  const dicers = runMatches(pig, {
    entrants: [
      { name: 'tree', bot: treeSearch(pig, { iterations: 12 }) },
      { name: 'careful', bot: () => (view, legal) => legal[view.pot < 10 ? 0 : 1] },
      { name: 'any', bot: () => (_view, legal, dice) => dice.pick(legal) },
    ],
    config: { target: 20 },
    seeds: [0, 'one'],
  });
  const stackers = runMatches(versus, {
    entrants: Object.entries({ bcts, random }).map(([name, bot]) => ({ name, bot: match.adapt(bot) })),
    seeds: [0],
  });
  const { standings, games } = runTournament(columns, {
    entrants: Object.entries({ greedy, randomColumns }).map(([name, bot]) => ({ name, bot })),
    seeds: [0, 1, 2],
    maxActions: 12,
  });
  return [...dicers.standings, ...dicers.matches, ...stackers.standings, ...stackers.matches, ...standings, ...games];
}
