// BCTS as one mutable loop on a well of 10 by 20, with straight drops only. It has no view, list of legal actions,
// events or checks. A column is a bit for each cell from the floor up, and the walls are full columns.
import { bctsWeights } from 'stepcade/tetromino';
import type { Drop } from './bcts-drops';

const WIDTH = 10;
const HEIGHT = 20;
const FULL = (1 << HEIGHT) - 1;

const BITS = new Uint8Array(1 << 11);
for (let value = 1; value < BITS.length; value++) BITS[value] = BITS[value >> 1] + (value & 1);

const countBits = (column: number) => BITS[column & 0x7ff] + BITS[column >> 11];
const heightOf = (column: number) => 32 - Math.clz32(column);

const { landingHeight, erodedCells, rowTransitions, columnTransitions, holes, wells, holeDepth, rowsWithHoles } =
  bctsWeights;

/** The row on which a piece's lowest cells come to rest. */
function landingRow(heights: Int32Array, { bottoms }: Drop, left: number): number {
  let row = 0;
  for (let x = 0; x < bottoms.length; x++) row = Math.max(row, heights[left + x] - bottoms[x]);
  return row;
}

/** Puts a piece in, takes out full rows, and returns their number times the piece's cells in them. */
function land(well: Int32Array, { columns }: Drop, left: number, row: number): number {
  for (let x = 0; x < columns.length; x++) well[left + x] |= columns[x] << row;
  let full = FULL;
  for (let x = 1; x <= WIDTH && full !== 0; x++) full &= well[x];
  if (full === 0) return 0;
  let cells = 0;
  for (const column of columns) cells += countBits((column << row) & full);
  const eroded = cells * countBits(full);
  while (full !== 0) {
    const below = (1 << (heightOf(full) - 1)) - 1;
    for (let x = 1; x <= WIDTH; x++) well[x] = (well[x] & below) | ((well[x] >> 1) & ~below);
    full &= below;
  }
  return eroded;
}

function worthOf(well: Int32Array, middle: number, eroded: number): number {
  let sideways = countBits(well[WIDTH] ^ FULL);
  let upwards = 0;
  let holeCount = 0;
  let holeRows = 0;
  let covering = 0;
  let wellSum = 0;
  for (let x = 1; x <= WIDTH; x++) {
    const column = well[x];
    const left = well[x - 1];
    sideways += countBits(column ^ left);
    for (let run = left & well[x + 1] & ~column; run !== 0; run = (run >> 1) & ~column) wellSum += countBits(run);
    upwards++; // from the top of the column, or from the floor, to the sky
    const isSolid = (column & (column + 1)) === 0;
    if (isSolid) continue;
    const gaps = ((1 << heightOf(column)) - 1) ^ column;
    const lids = (gaps << 1) & column;
    upwards += 2 * countBits(lids);
    holeCount += countBits(gaps);
    holeRows |= gaps;
    for (let run = lids; run !== 0; run = (run << 1) & column) covering += countBits(run);
  }
  return (
    landingHeight * middle +
    erodedCells * eroded +
    rowTransitions * sideways +
    columnTransitions * upwards +
    holes * holeCount +
    wells * wellSum +
    holeDepth * covering +
    rowsWithHoles * countBits(holeRows)
  );
}

/** Plays each piece, given as its rotations, and returns the columns of the last well. */
export function playBcts(pieces: readonly (readonly Drop[])[]): number[] {
  const well = new Int32Array(WIDTH + 2).fill(FULL).fill(0, 1, WIDTH + 1);
  const trial = well.slice();
  const heights = new Int32Array(WIDTH + 2);
  for (const drops of pieces) {
    for (let x = 1; x <= WIDTH; x++) heights[x] = heightOf(well[x]);
    let bestWorth = -Infinity;
    let bestDrop = drops[0];
    let bestLeft = 0;
    let bestRow = 0;
    for (const drop of drops) {
      for (let left = 1; left + drop.columns.length <= WIDTH + 1; left++) {
        const row = landingRow(heights, drop, left);
        if (row + drop.height > HEIGHT) continue;
        for (let x = 1; x <= WIDTH; x++) trial[x] = well[x];
        const eroded = land(trial, drop, left, row);
        const worth = worthOf(trial, row + (drop.height - 1) / 2, eroded);
        // Stepcade lists the higher placements of a rotation first, and its bot takes the first of equals.
        const winsTie = worth === bestWorth && drop === bestDrop && row > bestRow;
        if (worth <= bestWorth && !winsTie) continue;
        bestWorth = worth;
        bestDrop = drop;
        bestLeft = left;
        bestRow = row;
      }
    }
    if (bestWorth === -Infinity) throw new Error('The loop has lost its game');
    land(well, bestDrop, bestLeft, bestRow);
  }
  return [...well.subarray(1, WIDTH + 1)];
}
