// What lies behind a `Grid`: its terrain, and the tables that searches add when they first need them.
import { describe } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { COMPASS } from './compass';
import type { Search } from './search';
import { type Stops, updateStops } from './stops';
import { changeCost, stepFrom, type Terrain, updateExits, WALL } from './terrain';

export interface Tables {
  readonly terrain: Terrain;
  search: Search | null;
  stops: Stops | null;
}

/**
 * The key of a grid's tables. It is a registered symbol and they are plain data, so the ES and CommonJS builds can
 * use each other's grids. Its number must rise whenever their shape changes.
 */
export const TABLES = Symbol.for('stepcade.grid.1');

/** The tables of a grid that a caller gave. */
export function tablesOf(grid: unknown, path: string): Tables {
  const tables = (grid as { [TABLES]?: Tables } | null | undefined)?.[TABLES];
  return tables ?? fail('invalid-argument', path, `expected what createGrid returns, got ${describe(grid)}`);
}

/** Changes a cost, and leaves every table as it would be on a grid that was made with it. */
export function updateCost({ terrain, stops }: Tables, x: number, y: number, cost: number): void {
  const tile = y * terrain.width + x;
  const wasWall = terrain.costs[tile] === WALL;
  changeCost(terrain, tile, cost);
  if (wasWall === (cost === WALL)) return;
  const changed = { x, y };
  const affected = [changed, ...COMPASS.map((_, heading) => stepFrom(terrain, changed, heading))];
  for (const near of affected) updateExits(terrain, near.x, near.y);
  if (!stops) return;
  for (const near of affected) updateStops(stops, terrain, near.x, near.y);
}
