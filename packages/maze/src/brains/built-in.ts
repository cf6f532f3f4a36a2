// The built-in brains as other games get them: for layouts and grids, and with the tile to move to.
import type { Json, Random } from '@stepcade/core';
import { fail } from '@stepcade/core/kit';
import type { Tile } from '../model/layout';
import type { GridDirection } from '../paths/grid/compass';
import { ambush, bumble, chase, flank, huntInMaze, huntOnGrid, shyAway, wander } from './choices';
import type { Exit, GridSight, Sight } from './sight';

/** @inline */
type Move<Seen extends Sight | GridSight> = {
  /** The way that it goes. One that stands still faces as it did, or up if it has never moved. */
  readonly direction: Seen['exits'][number]['direction'];
  /** The memory that it was given, unchanged. */
  readonly memory: Json;
  /** The tile that it moves to, which is its own if it stands still. */
  readonly to: Tile;
};

/**
 * Chooses a monster's next move. Ties go to the first of `sight.exits`.
 *
 * @param sight - What {@link look} returned, for a layout or a grid.
 * @param memory - Pass null: the built-in brains remember nothing.
 * @param random - A stream from {@link core!openStream | openStream}. Only `bumbler` and `wanderer` draw from it.
 * @returns `to`, the tile to move to, with its `direction` and the `memory`. A monster that is walled in stays put.
 * @throws `invalid-argument`, if `sight` is not what `look` returns.
 * @inline
 */
type BuiltInBrain = <Seen extends Sight | GridSight>(sight: Seen, memory: Json, random: Random) => Move<Seen>;

function builtIn(choose: (sight: Sight | GridSight, random: Random) => Exit<GridDirection> | null): BuiltInBrain {
  const brain = (sight: Sight | GridSight, memory: Json, random: Random): Move<GridSight> => {
    // This catches a scene that was passed where a sight belongs.
    if (!Array.isArray(sight?.exits)) fail('invalid-argument', 'sight', 'expected what look returns');
    const { x, y, direction } = (sight.exits.length > 0 && choose(sight, random)) || standStill(sight);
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
 * A brain that chases like {@link chaser}, but takes a wrong turn one time in eight. It is the engine's default.
 *
 * {@link Temper.bumbleOneIn} sets how often.
 *
 * @example
 * ```ts
 * import { openStream, seedKey } from 'stepcade/core';
 * import { bumbler, createGrid, look } from 'stepcade/maze';
 *
 * const grid = createGrid({ width: 9, height: 1 });
 * const monsters = [{ x: 4, y: 0, direction: null }];
 * const sight = look({ grid, eater: { x: 8, y: 0, direction: null }, monsters }, 0);
 * const random = openStream(seedKey(1), 'monsters');
 * const choices = Array.from({ length: 8 }, () => bumbler(sight, null, random).direction);
 * console.log(choices.join(' ')); // => right right right left right left right right
 * ```
 *
 * @category Enemy AI
 */
export const bumbler: BuiltInBrain = builtIn(bumble);

/**
 * A brain that follows the true shortest path to the eater, or on a grid the cheapest. It suits guards.
 *
 * It is the only built-in brain that plans around walls and terrain. If there is no path, on a grid it comes as near as it can and
 * waits there, and on a layout it takes its first exit.
 *
 * @example
 * ```ts
 * import { openStream, seedKey } from 'stepcade/core';
 * import { createGrid, hunter, look } from 'stepcade/maze';
 *
 * // Mud lies between the guard and the player, so the guard goes around it.
 * const grid = createGrid({ width: 3, height: 2 });
 * grid.setCost(1, 0, 9);
 * const monsters = [{ x: 0, y: 0, direction: null }];
 * const sight = look({ grid, eater: { x: 2, y: 0, direction: null }, monsters }, 0);
 * const { to, direction } = hunter(sight, null, openStream(seedKey(1), 'guards'));
 * console.log(to, direction); // => { x: 0, y: 1 } down
 * ```
 *
 * @category Enemy AI
 */
export const hunter: BuiltInBrain = builtIn(hunt);

/**
 * A brain that takes any exit at random, and ignores the eater.
 *
 * @example
 * ```ts
 * import { openStream, seedKey } from 'stepcade/core';
 * import { createGrid, look, wanderer } from 'stepcade/maze';
 *
 * const grid = createGrid({ width: 3, height: 3 });
 * const monsters = [{ x: 1, y: 1, direction: null }];
 * const sight = look({ grid, eater: { x: 0, y: 0, direction: null }, monsters }, 0);
 * const random = openStream(seedKey(1), 'monsters');
 * const choices = Array.from({ length: 4 }, () => wanderer(sight, null, random).direction);
 * console.log(choices.join(' ')); // => down down right up
 * ```
 *
 * @category Enemy AI
 */
export const wanderer: BuiltInBrain = builtIn(wander);

/**
 * A brain that takes the exit nearest the eater in a straight line, as Pac-Man's red ghost does.
 *
 * It plans no path, so walls can fool it, and it ignores costs. {@link hunter} does neither.
 *
 * @example
 * ```ts
 * import { openStream, seedKey } from 'stepcade/core';
 * import { chaser, createGrid, look } from 'stepcade/maze';
 *
 * const grid = createGrid({ width: 9, height: 9 });
 * const monsters = [{ x: 4, y: 4, direction: null }];
 * const sight = look({ grid, eater: { x: 1, y: 4, direction: null }, monsters }, 0);
 * console.log(chaser(sight, null, openStream(seedKey(1), 'monsters')).to);
 * // => { x: 3, y: 4 }
 * ```
 *
 * @category Enemy AI
 */
export const chaser: BuiltInBrain = builtIn(chase);

/**
 * A brain that aims four tiles ahead of the eater to cut it off, as Pac-Man's pink ghost does.
 *
 * {@link Temper.ambushAhead} sets how far.
 *
 * @example
 * ```ts
 * import { openStream, seedKey } from 'stepcade/core';
 * import { ambusher, createGrid, look } from 'stepcade/maze';
 *
 * // The eater is to the left, but heading down: the target is x 3, y 8.
 * const grid = createGrid({ width: 9, height: 9 });
 * const monsters = [{ x: 4, y: 4, direction: null }];
 * const sight = look({ grid, eater: { x: 3, y: 4, direction: 'down' }, monsters }, 0);
 * console.log(ambusher(sight, null, openStream(seedKey(1), 'monsters')).direction);
 * // => down
 * ```
 *
 * @category Enemy AI
 */
export const ambusher: BuiltInBrain = builtIn(ambush);

/**
 * A brain that closes in from the side opposite the first monster, as Pac-Man's cyan ghost does.
 *
 * Its target is the first monster's tile, mirrored in the point two tiles ahead of the eater. {@link Temper.flankAhead}
 * sets how far ahead.
 *
 * @example
 * ```ts
 * import { openStream, seedKey } from 'stepcade/core';
 * import { createGrid, flanker, look } from 'stepcade/maze';
 *
 * // The first monster is behind the eater, so the second makes for the far side: x 8, y 4.
 * const grid = createGrid({ width: 9, height: 9 });
 * const monsters = [{ x: 0, y: 4, direction: null }, { x: 2, y: 3, direction: null }];
 * const sight = look({ grid, eater: { x: 2, y: 4, direction: 'right' }, monsters }, 1);
 * console.log(flanker(sight, null, openStream(seedKey(1), 'monsters')).direction);
 * // => right
 * ```
 *
 * @category Enemy AI
 */
export const flanker: BuiltInBrain = builtIn(flank);

/**
 * A brain that chases from eight tiles away or more, and otherwise retreats to its corner, as Pac-Man's orange ghost
 * does.
 *
 * {@link Temper.shyWithin} sets the distance.
 *
 * @example
 * ```ts
 * import { openStream, seedKey } from 'stepcade/core';
 * import { createGrid, look, shy } from 'stepcade/maze';
 *
 * const grid = createGrid({ width: 20, height: 1 });
 * const random = openStream(seedKey(1), 'monsters');
 * const moveFrom = (x: number) => {
 *   const monsters = [{ x, y: 0, direction: null }];
 *   const sight = look({ grid, eater: { x: 0, y: 0, direction: null }, monsters }, 0);
 *   return shy(sight, null, random).direction;
 * };
 * console.log(moveFrom(8), moveFrom(7)); // => left right
 * ```
 *
 * @category Enemy AI
 */
export const shy: BuiltInBrain = builtIn(shyAway);
