import { countBits, flip, fullRow, type Rows, removeFullRows, withPiece } from '../model/stack';
import type { Orientation, Well } from '../model/well';

/**
 * The heuristic of a {@link weightedBot}: a weight for each feature of the board that a placement leaves.
 *
 * A negative weight is a penalty. Features are measured after rows clear. Walls and floor count as filled, and the
 * space above the stack as empty.
 *
 * @category Bots
 */
export interface Weights {
  /** The height of the middle of the piece where it lands, in rows, with 0 for the bottom row. */
  readonly landingHeight: number;
  /** The rows cleared, times the piece's cells in them. */
  readonly erodedCells: number;
  /** Changes between filled and empty along the rows. An empty row has 2. */
  readonly rowTransitions: number;
  /** Changes between filled and empty up the columns. */
  readonly columnTransitions: number;
  /** Empty cells with a filled one somewhere above. */
  readonly holes: number;
  /** For each empty cell between two filled ones, 1 plus the empty cells straight below it. */
  readonly wells: number;
  /** For each hole, the run of filled cells directly above it. */
  readonly holeDepth: number;
  /** Rows with at least one hole. */
  readonly rowsWithHoles: number;
  /**
   * How many of the values -2 to 2 occur among the height differences of neighbouring columns.
   *
   * @defaultValue `0`
   */
  readonly diversity?: number;
}

export type Features = Record<Exclude<keyof Weights, 'diversity'> | 'stackHeight', number>;

export function featuresAfter(well: Well, before: Rows, piece: Orientation, x: number, y: number): Features {
  const full = fullRow(well);
  const rows = withPiece(well, before, piece, x, y);
  const base = flip(well, y + piece.bottom);
  let cleared = 0;
  let cellsCleared = 0;
  for (let row = 0; row < piece.masks.length; row++) {
    if (rows[base + row] !== full) continue;
    cleared++;
    cellsCleared += countBits(piece.masks[row]);
  }
  if (cleared > 0) removeFullRows(well, rows);

  const features: Features = {
    landingHeight: base + (piece.masks.length - 1) / 2,
    erodedCells: cleared * cellsCleared,
    rowTransitions: 2 * Math.max(0, well.height - rows.length),
    columnTransitions: 0,
    holes: 0,
    wells: 0,
    holeDepth: 0,
    rowsWithHoles: 0,
    stackHeight: rows.length,
  };
  const rightWall = full + 1;
  let above = 0;
  let covered = 0;
  for (let at = rows.length - 1; at >= 0; at--) {
    const row = rows[at];
    const leftNeighbours = (row << 1) | 1;
    features.rowTransitions += countBits(leftNeighbours ^ (row | rightWall));
    features.columnTransitions += countBits(row ^ above);
    let wells = ~row & leftNeighbours & ((row | rightWall) >> 1);
    for (let below = at - 1; wells !== 0; below--) {
      features.wells += countBits(wells);
      wells = below < 0 ? 0 : wells & ~rows[below];
    }
    const holes = covered & ~row;
    if (holes !== 0) {
      features.holes += countBits(holes);
      features.rowsWithHoles++;
      for (let over = at + 1, run = holes; run !== 0 && over < rows.length; over++) {
        run &= rows[over];
        features.holeDepth += countBits(run);
      }
    }
    covered |= row;
    above = row;
  }
  features.columnTransitions += countBits(above ^ full);
  return features;
}

/** Apart from the other features, so that a bot that gives it no weight does not pay for it. */
export function diversityAfter(well: Well, before: Rows, piece: Orientation, x: number, y: number): number {
  const rows = withPiece(well, before, piece, x, y);
  removeFullRows(well, rows);
  let seen = 0;
  let left = columnHeight(rows, 0);
  for (let column = 1; column < well.width; column++) {
    const height = columnHeight(rows, column);
    if (Math.abs(height - left) <= 2) seen |= 1 << (height - left + 2);
    left = height;
  }
  return countBits(seen);
}

function columnHeight(rows: Rows, column: number): number {
  let height = rows.length;
  while (height > 0 && (rows[height - 1] & (1 << column)) === 0) height--;
  return height;
}
