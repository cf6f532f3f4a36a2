import { COMPASS, type GridDirection, isDiagonal } from '../paths/grid/compass';
import { requireGridTile } from '../paths/grid/input';
import { searchTowards } from '../paths/grid/methods';
import { totalOf } from '../paths/grid/search';
import { workingsOf } from '../paths/grid/workings';
import { cheapest } from './choices';
import type { Exit, GridSight } from './sight';

/** The exit on the cheapest way to the eater, counting the move through the exit itself. */
export function huntOnGrid(sight: GridSight): Exit<GridDirection> {
  const workings = workingsOf(sight.grid, 'sight.grid');
  const { terrain } = workings;
  const eater = requireGridTile(terrain, sight.eater, 'sight.eater');
  const self = requireGridTile(terrain, sight.self, 'sight.self');
  const settle = searchTowards(workings, eater, self);
  return cheapest(sight, (exit) => {
    const search = settle(requireGridTile(terrain, exit, 'sight.exits'));
    if (!search) return Number.POSITIVE_INFINITY;
    const tile = exit.y * terrain.width + exit.x;
    const straightSum = search.straightSums[tile];
    const diagonalSum = search.diagonalSums[tile];
    const cost = terrain.costs[tile];
    if (isDiagonal(COMPASS.indexOf(exit.direction))) return totalOf(straightSum, diagonalSum + cost);
    return totalOf(straightSum + cost, diagonalSum);
  });
}
