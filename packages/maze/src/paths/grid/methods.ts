// Picks the quickest way to search a grid at its present costs.
import type { Tile } from '../../model/layout';
import { expandBySteps } from './eight-way';
import { searchFourWays, switchToBuckets } from './four-way';
import { expandByJumps } from './jumps';
import { begin, createSearch, type Expand, isSettled, type Search, searchByHeap } from './search';
import { createStops } from './stops';
import { isUniform } from './terrain';
import type { Workings } from './workings';

/** The search that a tile was settled in, which lasts until the grid's next, or null if the tile has no way. */
type Settle = (tile: Tile) => Search | null;

/** Goes on with a search until a tile is settled. */
type Advance = (wanted: number) => void;

/** No tile, so a search for it goes everywhere. */
const EVERYWHERE = -1;

/** Settles every tile that has a way to one of the targets. */
export function searchEverywhere(workings: Workings, targets: readonly Tile[]): Search {
  const search = searchOf(workings);
  const advance = beginSteps(search, targets, null);
  advance(EVERYWHERE);
  return search;
}

/** Prepares to find the ways to a target from tiles at or around `near`. */
export function searchTowards(workings: Workings, target: Tile, near: Tile): Settle {
  const search = searchOf(workings);
  return isUniform(workings.terrain) ? byJumps(workings, search, target) : bySteps(search, target, near);
}

function searchOf(workings: Workings): Search {
  workings.search ??= createSearch(workings.terrain);
  return workings.search;
}

/** Jumps pass over all tiles but their goal, so each tile takes a search of its own. */
function byJumps(workings: Workings, search: Search, target: Tile): Settle {
  workings.stops ??= createStops(workings.terrain);
  const { terrain, stops } = workings;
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
