import { resolveCascade } from 'stepcade/columns';
import { createGrid, findPath, flowField, type Grid } from 'stepcade/maze';
import { dice } from '../../dice';
import type { Job } from '../../measure/probes';
import { times } from '../../times';
import { fullBoard } from '../cascades';

/** The side of a square that has so many times the area. */
const scaled = (side: number, scale: number) => Math.round(side * Math.sqrt(scale));

/** A larger board has more waves, and each is one more look at every cell. */
export const cascadeArea: Job = (scale, atPeak) => {
  const side = scaled(40, scale);
  const board = fullBoard(side, side, dice());
  return {
    run() {
      const cascade = resolveCascade(board);
      atPeak([board, cascade]);
      return side * side * (cascade.waves.length + 1);
    },
  };
};

/** An empty board under a lid with one opening, so that nearly every block slides. No two blocks match. */
export const slideArea: Job = (scale, atPeak) => {
  const side = scaled(80, scale);
  const board = times(side, (y) => times(side, (x) => Number(y === 0 && x !== side >> 1)));
  return {
    run() {
      let kind = 1;
      const { refills = [] } = resolveCascade(board, { fixed: [1], slide: true, refill: () => ++kind, maxWaves: 1e6 });
      atPeak(refills);
      return refills.reduce((sum, { path }) => sum + path.length, 0);
    },
  };
};

/** Costs from 1 to 4 at random, so that a search from corner to corner comes to nearly every tile. */
function roughGrid(scale: number): Grid {
  const side = scaled(200, scale);
  const random = dice();
  return createGrid({ width: side, height: side, cost: () => 1 + random.int(4) });
}

function overGrid(search: (grid: Grid) => unknown): Job {
  return (scale, atPeak) => {
    const grid = roughGrid(scale);
    return {
      run() {
        atPeak([grid, search(grid)]);
        return grid.width * grid.height;
      },
    };
  };
}

const CORNER = { x: 0, y: 0 };

export const pathArea = overGrid((grid) => findPath(grid, CORNER, { x: grid.width - 1, y: grid.height - 1 }));

export const flowFieldArea = overGrid((grid) => flowField(grid, CORNER));
