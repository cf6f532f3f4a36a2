// The features after each of many placements on one stack. They are worked out once for the stack, column by column. A
// placement that clears nothing changes only those of the columns that it covers, and of the two beside them.
// Allocating would cost more than this saves, so all surveys share their memory, and each holds only until the next.
import { WIDEST } from '../model/options';
import { countBits, flip, type Rows } from '../model/stack';
import type { Orientation, Well } from '../model/well';
import { coverOf, holesOf, lowestRows, MOST_ROWS, stepsIn, transposed, wellsIn } from './columns';
import { type Features, featuresAfter } from './features';

const WALL = lowestRows(MOST_ROWS);

const forEachColumn = () => new Int32Array(WIDEST + 2);

/** The stack between two walls, so column x is at x + 1. */
const columns = forEachColumn();

/** What each column adds to a feature. Its edges are the changes between filled and empty on its left. */
const edges = forEachColumn();
const wells = forEachColumn();
const steps = forEachColumn();
const holes = forEachColumn();
const cover = forEachColumn();
const totals = { edges: 0, wells: 0, steps: 0, holes: 0, cover: 0 };

/** The rows with holes, and those that are full, in the columns before an index and in those from it on. */
const holedBefore = forEachColumn();
const holedFrom = forEachColumn();
const fullBefore = forEachColumn();
const fullFrom = forEachColumn();

const features: Features = {
  landingHeight: 0,
  erodedCells: 0,
  rowTransitions: 0,
  columnTransitions: 0,
  holes: 0,
  wells: 0,
  holeDepth: 0,
  rowsWithHoles: 0,
  stackHeight: 0,
};

/** Works out a stack's own features, for `surveyedAfter`. */
export function survey({ width }: Well, rows: Rows): void {
  if (rows.length > MOST_ROWS) return;
  const stack = transposed(rows, width);
  columns[0] = WALL;
  for (let x = 0; x < width; x++) columns[x + 1] = stack[x];
  columns[width + 1] = WALL;
  surveyColumns(width);
  surveyRows(width);
}

function surveyColumns(width: number): void {
  for (let at = 1; at <= width; at++) {
    const column = columns[at];
    edges[at] = countBits(columns[at - 1] ^ column);
    wells[at] = wellsIn(columns[at - 1], column, columns[at + 1]);
    steps[at] = stepsIn(column);
    holes[at] = countBits(holesOf(column));
    cover[at] = coverOf(column, holesOf(column));
  }
  edges[width + 1] = countBits(columns[width] ^ WALL);
  totals.edges = sumUpTo(edges, width + 1);
  totals.wells = sumUpTo(wells, width);
  totals.steps = sumUpTo(steps, width);
  totals.holes = sumUpTo(holes, width);
  totals.cover = sumUpTo(cover, width);
}

function surveyRows(width: number): void {
  fullBefore[1] = WALL;
  fullFrom[width + 1] = WALL;
  holedFrom[width + 1] = 0;
  for (let at = 1; at <= width; at++) {
    holedBefore[at + 1] = holedBefore[at] | holesOf(columns[at]);
    fullBefore[at + 1] = fullBefore[at] & columns[at];
  }
  for (let at = width; at >= 1; at--) {
    holedFrom[at] = holedFrom[at + 1] | holesOf(columns[at]);
    fullFrom[at] = fullFrom[at + 1] & columns[at];
  }
}

function sumUpTo(values: Int32Array, last: number): number {
  let sum = 0;
  for (let at = 1; at <= last; at++) sum += values[at];
  return sum;
}

/** What `featuresAfter` gives, for the stack of the last survey. The result holds only until the next call. */
export function surveyedAfter(well: Well, rows: Rows, piece: Orientation, x: number, y: number): Features {
  const { masks, strips } = piece;
  const base = flip(well, y + piece.bottom);
  const stackHeight = Math.max(rows.length, base + masks.length);
  if (stackHeight > MOST_ROWS) return featuresAfter(well, rows, piece, x, y);

  const first = x + piece.left + 1;
  const end = first + strips.length;
  let { edges: edgeSum, wells: wellSum, steps: stepSum, holes: holeSum, cover: coverSum } = totals;
  let holed = holedBefore[first] | holedFrom[end];
  let full = fullBefore[first] & fullFrom[end];
  let farLeft = first > 1 ? columns[first - 2] : 0;
  let left = columns[first - 1];
  for (let at = first; at < end; at++) {
    const column = columns[at] | (strips[at - first] << base);
    const gaps = holesOf(column);
    edgeSum += countBits(left ^ column) - edges[at];
    wellSum += wellsIn(farLeft, left, column) - wells[at - 1];
    stepSum += stepsIn(column) - steps[at];
    holeSum += countBits(gaps) - holes[at];
    coverSum += coverOf(column, gaps) - cover[at];
    holed |= gaps;
    full &= column;
    farLeft = left;
    left = column;
  }
  if (full !== 0) return featuresAfter(well, rows, piece, x, y);
  const right = columns[end];
  edgeSum += countBits(left ^ right) - edges[end];
  wellSum += wellsIn(farLeft, left, right) - wells[end - 1];
  if (end <= well.width) wellSum += wellsIn(left, right, columns[end + 1]) - wells[end];

  features.landingHeight = base + (masks.length - 1) / 2;
  // The masks of the walls are not as tall as the well. Each row between is empty, and has two edges.
  features.rowTransitions = edgeSum + 2 * (Math.max(well.height, stackHeight) - MOST_ROWS);
  features.columnTransitions = stepSum;
  features.holes = holeSum;
  features.wells = wellSum;
  features.holeDepth = coverSum;
  features.rowsWithHoles = countBits(holed);
  features.stackHeight = stackHeight;
  return features;
}
