import type { Bot } from '@stepcade/core';
import type { FantasyLandAction } from '../model/actions';
import type { FantasyLandView } from '../model/view';

/**
 * A bot that picks any legal command, `quit` included. It is a baseline for other bots to beat.
 *
 * @example
 * ```ts
 * import { playGame } from 'stepcade/arena';
 * import { fantasyLand, random } from 'stepcade/fantasy-land';
 *
 * const entrant = { name: 'random', bot: random };
 * const { result } = playGame(fantasyLand, { entrant, seed: 1, maxActions: 40 });
 * console.log(result.score); // => 150
 * ```
 *
 * @category Bots
 */
export const random: Bot<FantasyLandView, FantasyLandAction> = () => (_view, legal, stream) => stream.pick(legal);
