import type { Json, Random } from '@stepcade/core';
import { ambush, bumble, chase, flank, huntInMaze, shyAway, wander } from './choices';
import type { GridSight, Sight } from './sight';

/**
 * An enemy's AI: a pure function that picks one of `sight.exits`.
 *
 * Give your own to {@link createMaze}, whose engine asks it at each junction while its monster is chasing. In a game of
 * your own, call it with what {@link look} returns; a monster that is walled in then has no exits.
 *
 * @typeParam Seen - {@link Sight} by default, or {@link GridSight} for a brain that runs on a grid.
 * @param sight - What the monster sees: itself, the eater, the map and its exits.
 * @param memory - What it returned last time. The engine starts it at null, and again after a death or a new level.
 * @param random - A seeded stream. Use it in place of `Math.random`, or replays will not verify.
 * @returns The `direction` of an exit, and the `memory` for next time, as plain JSON.
 *
 * @example
 * ```ts
 * import { openStream, seedKey } from 'stepcade/core';
 * import { type Brain, createGrid, type GridSight, look } from 'stepcade/maze';
 *
 * // A patrol that keeps to roads where it can.
 * const patrol: Brain<GridSight> = ({ grid, exits }, memory) => {
 *   const road = exits.find(({ x, y }) => grid.costAt(x, y) === 1) ?? exits[0];
 *   return { direction: road?.direction ?? 'up', memory };
 * };
 *
 * const grid = createGrid({ width: 3, height: 1, cost: (x) => (x === 0 ? 5 : 1) });
 * const monsters = [{ x: 1, y: 0, direction: null }];
 * const sight = look({ grid, eater: { x: 0, y: 0, direction: null }, monsters }, 0);
 * console.log(patrol(sight, null, openStream(seedKey(1), 'guards')).direction);
 * // => right
 * ```
 *
 * @category Enemy AI
 */
export type Brain<Seen extends Sight | GridSight = Sight> = (
  sight: Seen,
  memory: Json,
  random: Random,
) => {
  /** The way to go, which must be that of one of the exits. */
  readonly direction: Seen['exits'][number]['direction'];
  /** What to remember until the next call, as plain JSON. */
  readonly memory: Json;
};

const inEngine =
  (choose: (sight: Sight, random: Random) => Sight['exits'][number]): Brain =>
  (sight, memory, random) => ({ direction: choose(sight, random).direction, memory });

/** The built-in brains as the engine runs them: on a layout, and with an exit to take. */
export const BUILT_IN_BRAINS = {
  bumbler: inEngine(bumble),
  hunter: inEngine(huntInMaze),
  wanderer: inEngine(wander),
  chaser: inEngine(chase),
  ambusher: inEngine(ambush),
  flanker: inEngine(flank),
  shy: inEngine(shyAway),
};
