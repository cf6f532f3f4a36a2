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

/** Puts a piece in, or takes it out again. */
function toggle(well: Int32Array, { columns }: Drop, left: number, row: number): void {
  for (let x = 0; x < columns.length; x++) well[left + x] ^= columns[x] << row;
}

function fullRows(well: Int32Array): number {
  let full = FULL;
  for (let x = 1; x <= WIDTH && full !== 0; x++) full &= well[x];
  return full;
}

function removeRows(well: Int32Array, rows: number): void {
  for (let left = rows; left !== 0; ) {
    const below = (1 << (heightOf(left) - 1)) - 1;
    for (let x = 1; x <= WIDTH; x++) well[x] = (well[x] & below) | ((well[x] >> 1) & ~below);
    left &= below;
  }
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

const cleared = new Int32Array(WIDTH + 2);

/** What a well is worth with that piece just put in. Only a placement that fills a row needs a copy. */
function worthWith(well: Int32Array, { columns, height }: Drop, row: number): number {
  const middle = row + (height - 1) / 2;
  const full = fullRows(well);
  if (full === 0) return worthOf(well, middle, 0);
  let cells = 0;
  for (const column of columns) cells += countBits((column << row) & full);
  cleared.set(well);
  removeRows(cleared, full);
  return worthOf(cleared, middle, cells * countBits(full));
}

/** Plays each piece, given as its rotations, and returns the columns of the last well. */
export function playBcts(pieces: readonly (readonly Drop[])[]): number[] {
  const well = new Int32Array(WIDTH + 2).fill(FULL).fill(0, 1, WIDTH + 1);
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
        toggle(well, drop, left, row);
        const worth = worthWith(well, drop, row);
        toggle(well, drop, left, row);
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
    toggle(well, bestDrop, bestLeft, bestRow);
    removeRows(well, fullRows(well));
  }
  return [...well.subarray(1, WIDTH + 1)];
}
