import { type Cell, cellsOf, placements, tetromino } from 'stepcade/tetromino';
import { times } from '../times';

/** A piece in one rotation. */
export interface Drop {
  /** From the left, with a bit for each cell from the piece's lowest row up. */
  readonly columns: readonly number[];
  /** The row of each column's lowest cell. */
  readonly bottoms: readonly number[];
  readonly height: number;
}

function dropOf(cells: readonly Cell[]): Drop {
  const left = Math.min(...cells.map(({ x }) => x));
  const floor = Math.max(...cells.map(({ y }) => y));
  const width = new Set(cells.map(({ x }) => x)).size;
  const rowsByColumn = times(width, (at) => cells.filter(({ x }) => x === left + at).map(({ y }) => floor - y));
  return {
    columns: rowsByColumn.map((rows) => rows.reduce((column, row) => column | (1 << row), 0)),
    bottoms: rowsByColumn.map((rows) => Math.min(...rows)),
    height: 1 + Math.max(...rowsByColumn.flat()),
  };
}

/** The rotations of a piece that differ, in the order in which the `research` rules list them. */
export function dropsOf(letter: string): Drop[] {
  const view = tetromino.view(tetromino.init(0, { preset: 'research', queue: letter }));
  const byRotation = new Map(placements(view).map((place) => [place.rotation, place]));
  return [...byRotation.values()].map((place) => dropOf(cellsOf(view, place)));
}
