import { derivedFrom } from '@stepcade/core/kit';
import { type Brain, BUILT_IN_BRAINS } from '../brains/brain';
import { distancesTo } from '../paths/distances';
import { headingsIn, STEP_X, STEP_Y } from '../paths/headings';
import { indexOf, type Network, networkOf } from '../paths/network';
import { trustedLayout } from './layout';
import { type Config, requireBrains, type Speeds } from './options';

/** All that the rules look up and that never changes in a game. */
export interface Course extends Network {
  readonly start: number;
  readonly homes: readonly number[];
  /** Each monster's. */
  readonly brains: readonly Brain[];
  readonly hasOwnBrain: readonly boolean[];
  /** The tiles of the tunnels, if they have a speed. */
  readonly tunnels: ReadonlySet<number> | null;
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
    const dealt = layout.monsters.map((_, index) => (demo ? 'wanderer' : names[index % names.length]));
    return {
      layout: network.layout,
      points: network.points,
      open: network.open,
      throughDoors: network.throughDoors,
      candies: network.candies,
      candyAt: network.candyAt,
      start,
      homes: layout.monsters.map((home) => indexOf(layout, home)),
      brains: dealt.map((name) => brains.get(name) as Brain),
      hasOwnBrain: dealt.map((name) => !Object.hasOwn(BUILT_IN_BRAINS, name)),
      tunnels: config.speeds.tunnel ? tunnelsOf(network) : null,
      toStart: distancesTo(network.throughDoors, start),
      toStartInTheOpen: distancesTo(network.open, start),
      toHomes: [],
      pace: null,
    };
  });

/** The tiles from which a move wraps round an edge, and the corridors that lead to them. */
function tunnelsOf({ points, open }: Network): Set<number> {
  const headingsAt = (tile: number) => headingsIn(open.exits[tile]);
  const wraps = (tile: number, heading: number) => {
    const to = points[open.next[4 * tile + heading]];
    return to.x !== points[tile].x + STEP_X[heading] || to.y !== points[tile].y + STEP_Y[heading];
  };
  const tunnels = new Set(
    [...points.keys()].filter((tile) => headingsAt(tile).some((heading) => wraps(tile, heading))),
  );
  const isCorridor = (tile: number) => headingsAt(tile).length <= 2;
  for (const tile of tunnels) {
    if (!isCorridor(tile)) continue;
    for (const next of headingsAt(tile).map((heading) => open.next[4 * tile + heading])) {
      if (isCorridor(next)) tunnels.add(next);
    }
  }
  return tunnels;
}

/** Moves to a monster's home, through doors. The course keeps these, as a large maze's other fields come and go. */
export function toHome(course: Course, monster: number): Uint16Array {
  course.toHomes[monster] ??= distancesTo(course.throughDoors, course.homes[monster]);
  return course.toHomes[monster];
}
