// What a stack is worth.
import { countBits } from '../../model/stack';
import { type Columns, fullRows, heightOf, holesOf, lowestRows, stackHeight } from './columns';
import type { Setting } from './setting';
import { spinIntoSlot } from './slots';
import { WEIGHTS } from './weights';

const DEEPEST_WELL = 6;
const THICKEST_COVER = 5;
/** How far below the top of the well a stack begins to be in danger. */
const SAFE_ROOM = 12;

/**
 * @param columns - Left changed, as slots are played out.
 * @param garbage - The rows that have come or will come in under the stack.
 * @param ts - The Ts in sight, to fill slots with.
 */
export function worthOfStack(setting: Setting, columns: Columns, garbage: number, ts: number): number {
  const danger = worthOfHeight(setting, columns, garbage);
  const slots = setting.spins ? worthOfSlots(setting, columns, ts) : 0;
  return danger + slots + worthOfSurface(columns) + worthOfHoles(columns);
}

function worthOfHeight({ well, room }: Setting, columns: Columns, garbage: number): number {
  const { entryX } = well;
  const height = stackHeight(columns) + garbage;
  const middle = heightOf(columns[entryX - 1] | columns[entryX] | columns[entryX + 1] | columns[entryX + 2]) + garbage;
  const excess = Math.max(0, height + SAFE_ROOM - room);
  const middleExcess = Math.max(0, middle + SAFE_ROOM - room);
  return (
    WEIGHTS.height * height + WEIGHTS.upperHalf * excess * excess + WEIGHTS.middleHeight * middleExcess * middleExcess
  );
}

/** A slot for each T in sight, and one for a T that is yet to show. */
function worthOfSlots({ kicks }: Setting, columns: Columns, ts: number): number {
  let worth = 0;
  for (let used = 0; used <= ts; used++) {
    const rows = spinIntoSlot(columns, kicks);
    if (rows < 0) break;
    if (used === ts) worth += WEIGHTS.lateSlot;
    if (rows < 2) return worth + (rows === 0 ? WEIGHTS.slot0 : WEIGHTS.slot1);
    worth += rows === 2 ? WEIGHTS.slot2 : WEIGHTS.slot3;
  }
  return worth;
}

/** The lowest column is the well that is kept for an I, and so no bump. */
function worthOfSurface(columns: Columns): number {
  let well = 0;
  for (let x = 1; x < columns.length; x++) if (columns[x] < columns[well]) well = x;

  let bumpiness = 0;
  let steepness = 0;
  let before = heightOf(columns[well === 0 ? 1 : 0]);
  for (let x = 1; x < columns.length; x++) {
    if (x === well) continue;
    const height = heightOf(columns[x]);
    const step = Math.abs(height - before);
    bumpiness += step;
    steepness += step * step;
    before = height;
  }

  const readyRows = countBits(fullRows(columns, well) >> heightOf(columns[well]));
  const fromWall = Math.min(well, columns.length - 1 - well);
  const place = fromWall === 0 ? WEIGHTS.wellAtWall : fromWall === 1 ? WEIGHTS.wellBesideWall : WEIGHTS.wellInside;
  return (
    WEIGHTS.bumpiness * bumpiness +
    WEIGHTS.steepness * steepness +
    WEIGHTS.rowTransitions * rowTransitions(columns) +
    WEIGHTS.wellDepth * Math.min(readyRows, DEEPEST_WELL) +
    place
  );
}

/** Changes between filled and empty along the rows, but for the two that even an empty row has at the walls. */
function rowTransitions(columns: Columns): number {
  // Each run of empty cells has two ends, so it is enough to count the left ones.
  const height = stackHeight(columns);
  let runs = height - countBits(columns[0]);
  for (let x = 1; x < columns.length; x++) runs += countBits(columns[x - 1] & ~columns[x]);
  return 2 * (runs - height);
}

/** Holes above each other are one cavity, since one dig opens them all. An overhang is open to a tuck. */
function worthOfHoles(columns: Columns): number {
  let worth = 0;
  let rows = 0;
  for (let x = 0; x < columns.length; x++) {
    const holes = holesOf(columns[x]);
    if (holes === 0) continue;
    rows |= holes;
    const roofed = holes & (columns[x] >> 1);
    const overhangs = countBits(roofed & ~lowestRows(Math.min(wayIn(columns, x, -1), wayIn(columns, x, 1))));
    worth +=
      WEIGHTS.holes * countBits(holes) +
      WEIGHTS.overhangs * overhangs +
      WEIGHTS.cavities * (countBits(roofed) - overhangs) +
      WEIGHTS.cover * Math.min(heightOf(columns[x]) - heightOf(holes), THICKEST_COVER);
  }
  return worth + WEIGHTS.rowsWithHoles * countBits(rows);
}

/** The lowest row at which a piece can slide in from a side, which takes two open columns. */
function wayIn(columns: Columns, x: number, side: number): number {
  const far = x + 2 * side;
  return heightOf(far < 0 || far >= columns.length ? columns[x] : columns[x + side] | columns[far]);
}
