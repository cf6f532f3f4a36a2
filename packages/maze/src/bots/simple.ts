import type { Bot } from '@stepcade/core';
import type { MazeAction } from '../model/actions';
import type { MazeView } from '../model/view';
import { spread } from '../paths/distances';
import { headingsIn, onwardExits } from '../paths/headings';
import { indexOf } from '../paths/network';
import { driving } from './driving';

/**
 * A bot that takes any exit at each tile, and turns back only in a dead end. It is a baseline for other bots to beat.
 *
 * @example
 * ```ts
 * import { playGame } from 'stepcade/arena';
 * import { maze, random } from 'stepcade/maze';
 *
 * const entrant = { name: 'random', bot: random };
 * const { result } = playGame(maze, { entrant, seed: 1, maxActions: 30 });
 * console.log(result.score); // => 14
 * ```
 *
 * @category Bots
 */
export const random: Bot<MazeView, MazeAction> = driving(({ network, eater, random: stream }) =>
  stream.pick(headingsIn(onwardExits(network.open.exits[eater.tile], eater.heading))),
);

/**
 * A bot that heads for the nearest candy, and ignores the monsters.
 *
 * @example
 * ```ts
 * import { playGame } from 'stepcade/arena';
 * import { greedy, maze } from 'stepcade/maze';
 *
 * const entrant = { name: 'greedy', bot: greedy };
 * const { result } = playGame(maze, { entrant, seed: 1, maxActions: 30 });
 * console.log(result.score); // => 17
 * ```
 *
 * @category Bots
 */
export const greedy: Bot<MazeView, MazeAction> = driving(({ view, network, eater, exits }) => {
  const field = spread(
    network.open,
    view.candies.map((candy) => indexOf(network.layout, candy)),
  );
  const distance = (exit: number) => field[network.open.next[4 * eater.tile + exit]];
  return exits.reduce((best, exit) => (distance(exit) < distance(best) ? exit : best));
});
