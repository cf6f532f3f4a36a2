import type { Game } from '@stepcade/core';
import { duelist, random } from './bots';
import { fantasyLand } from './engine';

/** The Fantasy Land engine with its bots, for a host that offers several games. */
export const game: Game<typeof fantasyLand> = {
  engine: fantasyLand,
  title: 'Fantasy Land',
  bots: { duelist, random },
  maxActions: 5000,
};
