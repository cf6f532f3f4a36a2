import type { Json, Random } from '@stepcade/core';
import { fail } from '@stepcade/core/kit';
import type { Tile } from '../model/layout';
import { boardOf, indexOf } from '../paths/board';
import { distancesTo } from '../paths/distances';
import { DIRECTIONS, type Direction, STEP_X, STEP_Y } from '../paths/headings';
import type { Sight } from './sight';

/**
 * How a monster chooses at a junction: a pure function that picks one of `sight.exits`. The memory that it returns
 * comes back at its next junction. It is null at first, and again after a death or a new level.
 */
export type Brain = (
  sight: Sight,
  memory: Json,
  random: Random,
) => { readonly direction: Direction; readonly memory: Json };

const squaredDistance = (a: Tile, b: Tile) => (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);

/** Catches a scene that was passed where a sight belongs. */
const checked =
  (brain: Brain): Brain =>
  (sight, memory, random) =>
    sight?.exits?.length > 0
      ? brain(sight, memory, random)
      : fail('invalid-argument', 'sight', 'expected what look returns');

/** The first of the exits that cost least. */
function cheapest({ exits }: Sight, cost: (exit: Tile) => number): Direction {
  return exits.reduce((best, exit) => (cost(exit) < cost(best) ? exit : best)).direction;
}

export const towards = (sight: Sight, target: Tile): Direction =>
  cheapest(sight, (exit) => squaredDistance(exit, target));

export const awayFrom = (sight: Sight, threat: Tile): Direction =>
  cheapest(sight, (exit) => -squaredDistance(exit, threat));

function aheadOfEater({ eater, arcadeQuirk }: Sight, tiles: number): Tile {
  if (!eater.direction) return eater;
  const heading = DIRECTIONS.indexOf(eater.direction);
  const across = arcadeQuirk && eater.direction === 'up' ? -1 : STEP_X[heading];
  return { x: eater.x + tiles * across, y: eater.y + tiles * STEP_Y[heading] };
}

export const ambushTarget = (sight: Sight): Tile => aheadOfEater(sight, sight.temper.ambushAhead);

export function flankTarget(sight: Sight): Tile {
  const mirror = aheadOfEater(sight, sight.temper.flankAhead);
  const [first] = sight.monsters;
  return { x: 2 * mirror.x - first.x, y: 2 * mirror.y - first.y };
}

/** Takes the exit nearest the eater in a straight line, but one time in eight another. */
export const bumbler: Brain = checked((sight, memory, random) => {
  const best = towards(sight, sight.eater);
  if (sight.exits.length === 1 || random.int(sight.temper.bumbleOneIn) > 0) return { direction: best, memory };
  return { direction: random.pick(sight.exits.filter(({ direction }) => direction !== best)).direction, memory };
});

/** Takes the true shortest way to the eater. */
export const hunter: Brain = checked((sight, memory) => {
  const { layout, eater } = sight;
  const field = distancesTo(boardOf(layout).open, indexOf(layout, eater));
  return { direction: cheapest(sight, (exit) => field[indexOf(layout, exit)]), memory };
});

/** Takes any exit. */
export const wanderer: Brain = checked(({ exits }, memory, random) => ({
  direction: random.pick(exits).direction,
  memory,
}));

/** Aims at the eater's tile. */
export const chaser: Brain = checked((sight, memory) => ({ direction: towards(sight, sight.eater), memory }));

/** Aims four tiles ahead of the eater. */
export const ambusher: Brain = checked((sight, memory) => ({ direction: towards(sight, ambushTarget(sight)), memory }));

/** Aims at the first monster's tile, mirrored in the point two tiles ahead of the eater. */
export const flanker: Brain = checked((sight, memory) => ({ direction: towards(sight, flankTarget(sight)), memory }));

/** Aims at the eater from eight tiles away or more, and otherwise at its own corner. */
export const shy: Brain = checked((sight, memory) => {
  const { self, eater, corner, temper } = sight;
  const isFar = squaredDistance(self, eater) >= temper.shyWithin * temper.shyWithin;
  return { direction: towards(sight, isFar ? eater : corner), memory };
});

export const BUILT_IN_BRAINS = { bumbler, hunter, wanderer, chaser, ambusher, flanker, shy };
