import { requireState } from '@stepcade/core/internal';
import type { Item } from './items';
import type { FantasyLandOptions } from './options';
import type { FantasyLandState, State } from './state';
import { type OwnView, ownView } from './view';

/**
 * All that the host may know, as {@link hostView} returns it. Never send it to a player.
 *
 * @category Views
 */
export interface HostView {
  /** The options now in force, the world among them. */
  readonly options: Required<FantasyLandOptions>;
  /** Every player and robot, in the order of joining. */
  readonly characters: readonly (OwnView & {
    /** The host's id for the player, or null for a robot. */
    readonly player: string | null;
  })[];
  /** The items that lie in each area. `floors[0]` is area 1. */
  readonly floors: readonly (readonly Item[])[];
}

/**
 * Lists every character's private data and where every item lies, for an admin or sysop screen.
 *
 * To change a player's data, use the `correct` action, with {@link Corrections}.
 *
 * @param state - The world.
 * @returns Its options, characters and items. Never send them to a player.
 * @throws `invalid-state`, if `state` is not a Fantasy Land state.
 *
 * @example
 * ```ts
 * import { fantasyLand, hostView } from 'stepcade/fantasy-land';
 *
 * const world = fantasyLand.init('a long secret seed');
 * const { state } = fantasyLand.step(world, { type: 'join', player: 'ann', alias: 'Willow' });
 * const [{ player, name, score }] = hostView(state).characters;
 * console.log(player, name, score); // => ann Willow 200
 * ```
 *
 * @category Views
 */
export function hostView(state: FantasyLandState): HostView {
  const { config, roster, floors } = requireState(state as State, 'fantasy-land');
  return {
    options: config,
    characters: roster.map(({ id }, who) => ({ player: id, ...ownView(state as State, who) })),
    floors: floors.map((floor) => [...floor]),
  };
}
