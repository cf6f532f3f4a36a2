import type { Seed } from 'stepcade/core';
import type { Build } from '../builds';
import type { Game } from '../games/game';

/** The text of a short game that keeps to the host's schedule, as a score table demands. */
export function botReplay(build: Build, game: Game, config: unknown, seed: Seed, maxActions = 40): string {
  const [bot] = Object.values(game.bots(build));
  const entrant = { name: 'bot', bot };
  const { replay } = build.arena.playGame(game.engine(build), { entrant, seed, config, maxActions, record: true });
  return build.core.serialize(replay);
}
