import type { Game } from '@stepcade/core';
import { duelist, random } from './bots';
import { fantasyLand } from './engine';

/**
 * The {@link fantasyLand} engine bundled with its title and bots, for a launcher that offers several games.
 *
 * It has no `keyMap`, since players type their commands.
 *
 * @example
 * ```ts
 * import { game } from 'stepcade/fantasy-land';
 *
 * console.log(game.title, Object.keys(game.bots));
 * // => Fantasy Land [ 'duelist', 'random' ]
 * ```
 *
 * @category Hosting
 */
export const game: Game<typeof fantasyLand> & Required<Pick<Game<typeof fantasyLand>, 'title' | 'bots'>> = {
  engine: fantasyLand,
  title: 'Fantasy Land',
  bots: { duelist, random },
  maxActions: 5000,
};
