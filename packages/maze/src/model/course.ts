import { derivedFrom } from '@stepcade/core/kit';
import type { Brain } from '../brains/brain';
import { distancesTo } from '../paths/distances';
import { indexOf, type Network, networkOf } from '../paths/network';
import { trustedLayout } from './layout';
import { type Config, requireBrains, type Speeds } from './options';

/** All that the rules look up and that never changes in a game. */
export interface Course extends Network {
  readonly start: number;
  readonly homes: readonly number[];
  /** Each monster's. */
  readonly brains: readonly Brain[];
  /** Moves to the eater's start, through doors. */
  readonly toStart: Uint16Array;
  /** The same without doors, so it is unreachable from behind one. */
  readonly toStartInTheOpen: Uint16Array;
  /** Moves to each monster's home, as far as {@link toHome} has needed them. */
  readonly toHomes: Uint16Array[];
  /** What `speedsOf` last worked out. */
  pace: { readonly level: number; readonly speeds: Speeds } | null;
}

export const courseFinder = (brains: ReadonlyMap<string, Brain>) =>
  derivedFrom((config: Config): Course => {
    const { layout, brains: names, demo } = config;
    requireBrains(names, [...brains.keys()]); // the state may be from an engine with other brains
    const network = networkOf(trustedLayout(layout));
    const start = indexOf(layout, layout.eater);
    return {
      layout: network.layout,
      points: network.points,
      open: network.open,
      throughDoors: network.throughDoors,
      candies: network.candies,
      candyAt: network.candyAt,
      start,
      homes: layout.monsters.map((home) => indexOf(layout, home)),
      brains: layout.monsters.map((_, index) => brains.get(demo ? 'wanderer' : names[index % names.length]) as Brain),
      toStart: distancesTo(network.throughDoors, start),
      toStartInTheOpen: distancesTo(network.open, start),
      toHomes: [],
      pace: null,
    };
  });

/** Moves to a monster's home, through doors. The course keeps these, as a large maze's other fields come and go. */
export function toHome(course: Course, monster: number): Uint16Array {
  course.toHomes[monster] ??= distancesTo(course.throughDoors, course.homes[monster]);
  return course.toHomes[monster];
}
