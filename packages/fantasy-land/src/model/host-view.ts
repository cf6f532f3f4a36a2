import { requireState } from '@stepcade/core/internal';
import type { Item } from './items';
import type { FantasyLandOptions } from './options';
import type { FantasyLandState, State } from './state';
import { type OwnView, ownView } from './view';

/** All that the host may know. Never send it to a player. */
export interface HostView {
  /** The options now in force, the world among them. */
  readonly options: Required<FantasyLandOptions>;
  /** Players and robots in the order of joining. `player` is the log-on name, and null for a robot. */
  readonly characters: readonly (OwnView & { readonly player: string | null })[];
  /** What lies in each area, from area 1. */
  readonly floors: readonly (readonly Item[])[];
}

/** Lists every character's data, for the host. The `correct` action changes it. */
export function hostView(state: FantasyLandState): HostView {
  const { config, roster, floors } = requireState(state as State, 'fantasy-land');
  return {
    options: config,
    characters: roster.map(({ id }, who) => ({ player: id, ...ownView(state as State, who) })),
    floors: floors.map((floor) => [...floor]),
  };
}
