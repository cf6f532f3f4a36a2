// Which exit each built-in brain takes. The engine uses these as they are, and so needs none of the code for grids.
import type { Random } from '@stepcade/core';
import type { Tile } from '../model/layout';
import { distancesAsFarAs } from '../paths/distances';
import { COMPASS, COMPASS_X, COMPASS_Y, type GridDirection, isDiagonal } from '../paths/grid/compass';
import { requireGridTile } from '../paths/grid/input';
import { totalOf } from '../paths/grid/search';
import { nearestReachable, searchTowards } from '../paths/grid/strategy';
import { type Tables, tablesOf } from '../paths/grid/tables';
import type { Direction } from '../paths/headings';
import { indexOf, networkOf } from '../paths/network';
import type { Exit, GridSight, Outlook, Sight } from './sight';

/** Picks one of the exits, of which there is at least one. */
export type Choice = <Facing extends GridDirection>(sight: Outlook<Facing>, random: Random) => Exit<Facing>;

const squaredDistance = (a: Tile, b: Tile) => (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);

/** The first of the exits that cost least. */
export function cheapest<Facing extends GridDirection>(
  { exits }: Outlook<Facing>,
  costOf: (exit: Exit<Facing>) => number,
): Exit<Facing> {
  let [best] = exits;
  let least = Number.POSITIVE_INFINITY;
  for (const exit of exits) {
    const cost = costOf(exit);
    if (cost < least) {
      best = exit;
      least = cost;
    }
  }
  return best;
}

export const towards = <Facing extends GridDirection>(sight: Outlook<Facing>, target: Tile): Exit<Facing> =>
  cheapest(sight, (exit) => squaredDistance(exit, target));

export const awayFrom = (sight: Sight, threat: Tile): Exit<Direction> =>
  cheapest(sight, (exit) => -squaredDistance(exit, threat));

function aheadOfEater({ eater, arcadeQuirk }: Outlook<GridDirection>, tiles: number): Tile {
  if (!eater.direction) return eater;
  const heading = COMPASS.indexOf(eater.direction);
  const across = arcadeQuirk && eater.direction === 'up' ? -1 : COMPASS_X[heading];
  return { x: eater.x + tiles * across, y: eater.y + tiles * COMPASS_Y[heading] };
}

export const ambushTarget = (sight: Outlook<GridDirection>): Tile => aheadOfEater(sight, sight.temper.ambushAhead);

export function flankTarget(sight: Outlook<GridDirection>): Tile {
  const mirror = aheadOfEater(sight, sight.temper.flankAhead);
  const [first] = sight.monsters;
  return { x: 2 * mirror.x - first.x, y: 2 * mirror.y - first.y };
}

export const bumble: Choice = (sight, random) => {
  const best = towards(sight, sight.eater);
  if (sight.exits.length === 1 || random.int(sight.temper.bumbleOneIn) > 0) return best;
  return random.pick(sight.exits.filter((exit) => exit !== best));
};

export function huntInMaze(sight: Sight): Exit<Direction> {
  const { layout, eater } = sight;
  const { open } = networkOf(layout);
  return cheapest(sight, (exit) => {
    const tile = indexOf(layout, exit);
    return distancesAsFarAs(open, indexOf(layout, eater), tile)[tile];
  });
}

export const wander: Choice = ({ exits }, random) => random.pick(exits);

export const chase: Choice = (sight) => towards(sight, sight.eater);

export const ambush: Choice = (sight) => towards(sight, ambushTarget(sight));

export const flank: Choice = (sight) => towards(sight, flankTarget(sight));

export const shyAway: Choice = (sight) => {
  const { self, eater, corner, temper } = sight;
  const isFar = squaredDistance(self, eater) >= temper.shyWithin * temper.shyWithin;
  return towards(sight, isFar ? eater : corner);
};

/**
 * The exit on the cheapest way to the eater, counting the move through the exit itself. With no way there, it makes for
 * the nearest tile that it can reach. Null once it is on that.
 */
export function huntOnGrid(sight: GridSight): Exit<GridDirection> | null {
  const tables = tablesOf(sight.grid, 'sight.grid');
  const { terrain } = tables;
  const eater = requireGridTile(terrain, sight.eater, 'sight.eater');
  const self = requireGridTile(terrain, sight.self, 'sight.self');
  const exit = exitTowards(sight, tables, eater);
  if (exit) return exit;
  const nearest = nearestReachable(tables, self, eater);
  return nearest.x === self.x && nearest.y === self.y ? null : exitTowards(sight, tables, nearest);
}

function exitTowards(sight: GridSight, tables: Tables, target: Tile): Exit<GridDirection> | null {
  const { terrain } = tables;
  const settle = searchTowards(tables, target, sight.self);
  let hasWay = false;
  const best = cheapest(sight, (exit) => {
    const search = settle(requireGridTile(terrain, exit, 'sight.exits'));
    if (!search) return Number.POSITIVE_INFINITY;
    hasWay = true;
    const tile = exit.y * terrain.width + exit.x;
    const straightSum = search.straightSums[tile];
    const diagonalSum = search.diagonalSums[tile];
    const cost = terrain.costs[tile];
    if (isDiagonal(COMPASS.indexOf(exit.direction))) return totalOf(straightSum, diagonalSum + cost);
    return totalOf(straightSum + cost, diagonalSum);
  });
  return hasWay ? best : null;
}
