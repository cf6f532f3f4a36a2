import type { Bot } from '@stepcade/core';
import type { MazeAction } from '../model/actions';
import type { MazeView } from '../model/view';
import { distancesTo, spread } from '../paths/distances';
import { hasExit, opposite } from '../paths/headings';
import { indexOf } from '../paths/network';
import { TILE } from '../rules/movement';
import { driving, type Situation, wayOut } from './driving';
import { threatIn } from './threat';

/** A way counts as safe if the eater can run this many tiles down it, whatever the monsters do. */
const HORIZON = 9;
/** A super-candy is worth taking once a monster is this many tiles away. */
const CLOSE = 7;

/**
 * The strongest maze bot, for an attract mode or for testing a level.
 *
 * It keeps an escape route open, saves super-candies until monsters are close, and hunts them while they are edible.
 * Like the other maze bots, it answers with a steer or with the ticks to the next tile, so it keeps time itself.
 *
 * @example
 * ```ts
 * import { openStream, seedKey } from 'stepcade/core';
 * import { maze, survivor } from 'stepcade/maze';
 *
 * // Call a bot once a game. It returns the function that chooses each action.
 * const choose = survivor();
 * const stream = openStream(seedKey(1), 'bot');
 *
 * let state = maze.init(1);
 * for (let turn = 0; turn < 20; turn++) {
 *   state = maze.step(state, choose(maze.view(state), maze.legalActions(state), stream)).state;
 * }
 * console.log(maze.status(state)); // => { over: false, score: 11 }
 * ```
 *
 * @category Bots
 */
export const survivor: Bot<MazeView, MazeAction> = driving((situation) => {
  const { view, network, eater, exits } = situation;
  const threat = threatIn(network, view);
  const supers = view.candies.filter((candy) => candy.super).map((candy) => indexOf(network.layout, candy));
  const { targets, wantsSuper } = appetite(situation, supers);
  const toTarget = spread(network.open, targets);
  // Having just turned back, it turns back again only for safety, or it could dither for ever.
  const reluctance = situation.tilesSinceReversal < 3 ? 500 : 1.5;

  const worths = exits.map((exit) => {
    const tile = network.open.next[4 * eater.tile + exit];
    const { run, nearestTarget } = explore(situation, exit, threat, supers, toTarget);
    // A target that cannot be reached in safety still draws the eater, but more weakly than any that can.
    const distance = nearestTarget ?? 40 + toTarget[tile];
    const waste = !wantsSuper && supers.includes(tile) ? 30 : 0;
    return 1000 * run - distance - waste - (exit === opposite(eater.heading) ? reluctance : 0);
  });
  return exits[worths.indexOf(Math.max(...worths))];
});

/** What to go for: edible monsters within reach, or else candy. */
function appetite({ view, network, eater }: Situation, supers: readonly number[]) {
  const fromEater = distancesTo(network.open, eater.tile);
  const tilesOf = (isWanted: (mode: string, moves: number) => boolean) =>
    view.monsters.flatMap((monster) => {
      const tile = indexOf(network.layout, monster);
      return isWanted(monster.mode, fromEater[tile]) ? [tile] : [];
    });
  const gain = (view.edibleTicks * (view.speeds.eater - view.speeds.edible)) / TILE;
  const prey = tilesOf((mode, moves) => (mode === 'edible' || mode === 'blinking') && moves <= gain);
  const chasers = tilesOf((mode, moves) => mode === 'dangerous' && moves <= CLOSE);
  const wantsSuper = supers.length === view.candiesLeft || (view.edibleTicks === 0 && chasers.length > 0);
  const candies = view.candies
    .filter((candy) => wantsSuper || !candy.super)
    .map((candy) => indexOf(network.layout, candy));
  return { targets: prey.length > 0 ? prey : candies, wantsSuper };
}

/** Searches the tiles beyond an exit that the eater can get through before any monster can get in. */
function explore(
  { view, network, eater }: Situation,
  exit: number,
  threat: (tile: number) => number,
  supers: readonly number[],
  toTarget: Uint16Array,
) {
  const { exits, next } = network.open;
  const ticksAfter = (tiles: number) => (wayOut(eater, exit) + tiles * TILE) / view.speeds.eater + 1;
  const seen = new Uint8Array(exits.length);
  const queue = [next[4 * eater.tile + exit]];
  seen[eater.tile] = seen[queue[0]] = 1;
  let run = 0;
  let nearestTarget: number | null = null;
  for (let at = 0, steps = 1; at < queue.length && (run < HORIZON || nearestTarget === null); steps++) {
    for (const end = queue.length; at < end; at++) {
      const tile = queue[at];
      // A super-candy, like the last candy, is safety from the moment that the eater is in its tile.
      const isRefuge = supers.includes(tile) || (view.candiesLeft === 1 && toTarget[tile] === 0);
      if (threat(tile) <= ticksAfter(isRefuge ? steps - 1 : steps)) continue;
      run = Math.max(run, isRefuge ? HORIZON : Math.min(steps, HORIZON));
      if (toTarget[tile] === 0) nearestTarget ??= steps;
      if (isRefuge) continue; // a way through a super-candy would waste it
      for (let heading = 0; heading < 4; heading++) {
        const to = next[4 * tile + heading];
        if (!hasExit(exits[tile], heading) || seen[to] === 1) continue;
        seen[to] = 1;
        queue.push(to);
      }
    }
  }
  return { run, nearestTarget };
}
