import type { Json, Random } from '@stepcade/core';
import { ambush, bumble, chase, flank, huntInMaze, shyAway, wander } from './choices';
import type { GridSight, Sight } from './sight';

/**
 * How a monster chooses at a junction: a pure function that picks one of `sight.exits`. The memory that it returns
 * comes back at its next junction. It is null at first, and again after a death or a new level. The engine asks only
 * when there is an exit, but {@link look} gives none to a monster that is walled in.
 *
 * @typeParam Seen - `Sight` by default, or `GridSight` for a brain that runs on a grid.
 *
 * @example
 * ```ts
 * import { type Brain, createMaze } from 'stepcade/maze';
 *
 * const hasty: Brain = ({ exits }, memory) => ({ direction: exits[0].direction, memory });
 * const withHasty = createMaze({ brains: { hasty } });
 * console.log(withHasty.status(withHasty.init(1, { brains: ['hasty'] })).over); // false
 * ```
 */
export type Brain<Seen extends Sight | GridSight = Sight> = (
  sight: Seen,
  memory: Json,
  random: Random,
) => { readonly direction: Seen['exits'][number]['direction']; readonly memory: Json };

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
