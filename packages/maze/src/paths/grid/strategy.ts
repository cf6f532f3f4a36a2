// Picks the quickest way to search a grid at its present costs.
import type { Tile } from '../../model/layout';
import { searchFourWays, switchToBuckets } from './four-way';
import { expandByJumps } from './jumps';
import {
  begin,
  costOf,
  createSearch,
  type Expand,
  expandBySteps,
  gap,
  isSettled,
  type Search,
  searchByHeap,
} from './search';
import { createStops } from './stops';
import type { Tables } from './tables';
import { isUniform } from './terrain';

/** The search that a tile was settled in, which lasts until the grid's next, or null if the tile has no way. */
type Settle = (tile: Tile) => Search | null;

/** Goes on with a search until a tile is settled. */
type Advance = (wanted: number) => void;

/** No tile, so a search for it goes everywhere. */
const EVERYWHERE = -1;

/** Settles every tile that has a way to one of the targets. */
export function searchEverywhere(tables: Tables, targets: readonly Tile[]): Search {
  const search = searchOf(tables);
  const advance = beginSteps(search, targets, null);
  advance(EVERYWHERE);
  return search;
}

/** Prepares to find the ways to a target from tiles at or around `near`. */
export function searchTowards(tables: Tables, target: Tile, near: Tile): Settle {
  const search = searchOf(tables);
  return isUniform(tables.terrain) ? byJumps(tables, search, target) : bySteps(search, target, near);
}

/** Of the tiles with a way from an open one, the nearest to a target in a straight line: then the cheapest, then the first. */
export function nearestReachable(tables: Tables, from: Tile, target: Tile): Tile {
  const { width, height, wrap } = tables.terrain;
  const reached = searchEverywhere(tables, [from]);
  let nearest: Tile[] = [];
  let least = Infinity;
  for (let y = 0; y < height; y++) {
    const down = gap(y, target.y, height, wrap);
    for (let x = 0; x < width; x++) {
      const across = gap(x, target.x, width, wrap);
      const distance = across * across + down * down;
      if (distance > least || !isSettled(reached, y * width + x)) continue;
      if (distance < least) nearest = [];
      least = distance;
      nearest.push({ x, y });
    }
  }
  if (nearest.length === 1) return nearest[0];
  // That search found the costs of coming back, which differ from those of going.
  const costs = nearest.map((tile) =>
    costOf(searchTowards(tables, tile, from)(from) as Search, from.y * width + from.x),
  );
  return nearest[costs.indexOf(Math.min(...costs))];
}

function searchOf(tables: Tables): Search {
  tables.search ??= createSearch(tables.terrain);
  return tables.search;
}

/** Jumps pass over all tiles but their goal, so each tile takes a search of its own. */
function byJumps(tables: Tables, search: Search, target: Tile): Settle {
  tables.stops ??= createStops(tables.terrain);
  const { terrain, stops } = tables;
  const expand: Expand = (_, x, y) => expandByJumps(search, stops, x, y);
  return (from) => {
    const tile = from.y * terrain.width + from.x;
    begin(search, [target], from);
    searchByHeap(search, tile, expand);
    return isSettled(search, tile) ? search : null;
  };
}

/** One search by steps serves every tile, and goes on from where it stopped. */
function bySteps(search: Search, target: Tile, near: Tile): Settle {
  const advance = beginSteps(search, [target], near);
  return (from) => {
    const tile = from.y * search.terrain.width + from.x;
    if (!isSettled(search, tile)) advance(tile);
    return isSettled(search, tile) ? search : null;
  };
}

function beginSteps(search: Search, targets: readonly Tile[], goal: Tile | null): Advance {
  begin(search, targets, goal);
  if (search.terrain.diagonal) return (wanted) => searchByHeap(search, wanted, expandBySteps);
  switchToBuckets(search);
  return (wanted) => searchFourWays(search, wanted);
}
