// The built-in brains as other games get them: for layouts and grids, and with the tile to move to.
import type { Json, Random } from '@stepcade/core';
import { fail } from '@stepcade/core/kit';
import type { Tile } from '../model/layout';
import type { GridDirection } from '../paths/grid/compass';
import type { Brain } from './brain';
import { ambush, bumble, chase, flank, huntInMaze, shyAway, wander } from './choices';
import { huntOnGrid } from './hunt-on-grid';
import type { Exit, GridSight, Sight } from './sight';

/** @inline */
type Move<Seen extends Sight | GridSight> = {
  /** The way that it goes. One that stands still faces as it did, or up if it has never moved. */
  readonly direction: Seen['exits'][number]['direction'];
  readonly memory: Json;
  /** The tile that it moves to, which is its own if it is walled in. */
  readonly to: Tile;
};

/**
 * Calls take the first signature, and `Parameters` and `ReturnType` the last. The condition holds only where the
 * compiler compares types, so that a variable which held a built-in brain can still be given any `Brain`.
 *
 * @inline
 */
type BuiltInBrain = {
  <Seen extends Sight | GridSight>(sight: Seen, memory: Json, random: Random): unknown extends Seen ? Seen : Move<Seen>;
  (sight: Sight, memory: Json, random: Random): ReturnType<Brain>;
};

function builtIn(choose: (sight: Sight | GridSight, random: Random) => Exit<GridDirection>): BuiltInBrain {
  const brain = (sight: Sight | GridSight, memory: Json, random: Random): Move<GridSight> => {
    // This catches a scene that was passed where a sight belongs.
    if (!Array.isArray(sight?.exits)) fail('invalid-argument', 'sight', 'expected what look returns');
    const { x, y, direction } = sight.exits.length > 0 ? choose(sight, random) : standStill(sight);
    return { direction, memory, to: { x, y } };
  };
  // The direction comes from the sight, so on a layout it is one of the four.
  return brain as BuiltInBrain;
}

function standStill({ self }: Sight | GridSight): Exit<GridDirection> {
  if (!self) fail('invalid-argument', 'sight', 'expected what look returns');
  return { x: self.x, y: self.y, direction: self.direction ?? 'up' };
}

const hunt = (sight: Sight | GridSight) => ('layout' in sight ? huntInMaze(sight) : huntOnGrid(sight));

/**
 * Takes the exit nearest the eater in a straight line, but one time in eight another.
 *
 * @param sight - What {@link look} returned, for a layout or a grid.
 * @param memory - Comes back unchanged.
 * @param random - The stream that it draws from.
 *
 * @example
 * ```ts
 * import { openStream, seedKey } from 'stepcade/core';
 * import { bumbler, createGrid, look } from 'stepcade/maze';
 *
 * const bumblerSight = look({
 *   grid: createGrid({ width: 9, height: 1 }),
 *   eater: { x: 3, y: 0, direction: 'left' },
 *   monsters: [{ x: 2, y: 0, direction: null }],
 * }, 0);
 * console.log(bumbler(bumblerSight, null, openStream(seedKey(1), 'monsters')).to); // { x: 3, y: 0 }, most of the time
 * ```
 */
export const bumbler: BuiltInBrain = builtIn(bumble);

/**
 * Takes the true shortest way to the eater, which on a grid is the cheapest. With no way, it takes the first exit.
 *
 * @param sight - What {@link look} returned, for a layout or a grid.
 * @param memory - Comes back unchanged.
 * @param random - Not drawn from.
 *
 * @example
 * ```ts
 * import { openStream, seedKey } from 'stepcade/core';
 * import { createGrid, hunter, look } from 'stepcade/maze';
 *
 * const hunterSight = look({
 *   grid: createGrid({ width: 9, height: 1 }),
 *   eater: { x: 3, y: 0, direction: 'left' },
 *   monsters: [{ x: 2, y: 0, direction: null }],
 * }, 0);
 * console.log(hunter(hunterSight, null, openStream(seedKey(1), 'monsters')).to); // { x: 3, y: 0 }
 * ```
 */
export const hunter: BuiltInBrain = builtIn(hunt);

/**
 * Takes any exit.
 *
 * @param sight - What {@link look} returned, for a layout or a grid.
 * @param memory - Comes back unchanged.
 * @param random - The stream that it draws from.
 *
 * @example
 * ```ts
 * import { openStream, seedKey } from 'stepcade/core';
 * import { createGrid, look, wanderer } from 'stepcade/maze';
 *
 * const wandererSight = look({
 *   grid: createGrid({ width: 9, height: 1 }),
 *   eater: { x: 3, y: 0, direction: 'left' },
 *   monsters: [{ x: 2, y: 0, direction: null }],
 * }, 0);
 * console.log(wanderer(wandererSight, null, openStream(seedKey(1), 'monsters')).to); // { x: 1, y: 0 } or { x: 3, y: 0 }
 * ```
 */
export const wanderer: BuiltInBrain = builtIn(wander);

/**
 * Aims at the eater's tile.
 *
 * @param sight - What {@link look} returned, for a layout or a grid.
 * @param memory - Comes back unchanged.
 * @param random - Not drawn from.
 *
 * @example
 * ```ts
 * import { openStream, seedKey } from 'stepcade/core';
 * import { chaser, createGrid, look } from 'stepcade/maze';
 *
 * const chaserSight = look({
 *   grid: createGrid({ width: 9, height: 1 }),
 *   eater: { x: 3, y: 0, direction: 'left' },
 *   monsters: [{ x: 2, y: 0, direction: null }],
 * }, 0);
 * console.log(chaser(chaserSight, null, openStream(seedKey(1), 'monsters')).to); // { x: 3, y: 0 }
 * ```
 */
export const chaser: BuiltInBrain = builtIn(chase);

/**
 * Aims four tiles ahead of the eater.
 *
 * @param sight - What {@link look} returned, for a layout or a grid.
 * @param memory - Comes back unchanged.
 * @param random - Not drawn from.
 *
 * @example
 * ```ts
 * import { openStream, seedKey } from 'stepcade/core';
 * import { ambusher, createGrid, look } from 'stepcade/maze';
 *
 * const ambusherSight = look({
 *   grid: createGrid({ width: 9, height: 1 }),
 *   eater: { x: 3, y: 0, direction: 'left' },
 *   monsters: [{ x: 2, y: 0, direction: null }],
 * }, 0);
 * console.log(ambusher(ambusherSight, null, openStream(seedKey(1), 'monsters')).to); // { x: 1, y: 0 }
 * ```
 */
export const ambusher: BuiltInBrain = builtIn(ambush);

/**
 * Aims at the first monster's tile, mirrored in the point two tiles ahead of the eater.
 *
 * @param sight - What {@link look} returned, for a layout or a grid.
 * @param memory - Comes back unchanged.
 * @param random - Not drawn from.
 *
 * @example
 * ```ts
 * import { openStream, seedKey } from 'stepcade/core';
 * import { createGrid, flanker, look } from 'stepcade/maze';
 *
 * const flankerSight = look({
 *   grid: createGrid({ width: 9, height: 1 }),
 *   eater: { x: 3, y: 0, direction: 'left' },
 *   monsters: [{ x: 2, y: 0, direction: null }],
 * }, 0);
 * console.log(flanker(flankerSight, null, openStream(seedKey(1), 'monsters')).to); // { x: 1, y: 0 }
 * ```
 */
export const flanker: BuiltInBrain = builtIn(flank);

/**
 * Aims at the eater from eight tiles away or more, and otherwise at its own corner.
 *
 * @param sight - What {@link look} returned, for a layout or a grid.
 * @param memory - Comes back unchanged.
 * @param random - Not drawn from.
 *
 * @example
 * ```ts
 * import { openStream, seedKey } from 'stepcade/core';
 * import { createGrid, look, shy } from 'stepcade/maze';
 *
 * const shySight = look({
 *   grid: createGrid({ width: 9, height: 1 }),
 *   eater: { x: 3, y: 0, direction: 'left' },
 *   monsters: [{ x: 2, y: 0, direction: null }],
 * }, 0);
 * console.log(shy(shySight, null, openStream(seedKey(1), 'monsters')).to); // { x: 3, y: 0 }
 * ```
 */
export const shy: BuiltInBrain = builtIn(shyAway);
