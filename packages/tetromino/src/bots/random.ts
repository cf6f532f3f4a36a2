import type { Bot } from '@stepcade/core';
import type { TetrominoAction } from '../model/actions';
import type { TetrominoView } from '../model/view';

/**
 * A bot that picks any of the {@link placements}, with equal odds. It is a baseline for other bots to beat.
 *
 * @example
 * ```ts
 * import { playGame } from 'stepcade/arena';
 * import { random, tetromino } from 'stepcade/tetromino';
 *
 * const entrant = { name: 'random', bot: random };
 * const { result } = playGame(tetromino, { entrant, seed: 1 });
 * console.log(result.outcome, result.actions); // => finished 29
 * ```
 *
 * @category Bots
 */
export const random: Bot<TetrominoView, TetrominoAction> = () => (view, legal, stream) =>
  view?.delay ? { type: 'tick', n: view.delay.ticks } : stream.pick(legal.filter((action) => action.type === 'place'));
