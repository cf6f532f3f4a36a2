import type { Builds } from '../builds';
import { compareReplay } from '../stored/replays';
import { compareSaves } from '../stored/saves';
import type { Game } from './game';
import { type Played, playSideBySide } from './play';
import { requireReach } from './reach';

const playAll = (builds: Builds, game: Game): Played[] =>
  Array.from({ length: game.games }, (_, number) => playSideBySide(builds, game, number));

export function checkGame(builds: Builds, game: Game): string {
  const games = playAll(builds, game);
  if (game.variant) games.push(...playAll(builds, game.variant));
  const kinds = requireReach(builds.release, game, games);
  let actions = 0;
  let saves = 0;
  for (const played of games) {
    actions += played.actions.length;
    saves += compareSaves(builds, played);
    compareReplay(builds, played);
  }
  return `${games.length} games and replays, ${actions} actions, ${saves} saves, ${kinds} kinds of event, reason and action`;
}
