import { countBits } from '../../model/stack';
import { type Columns, heightAt, heightOf, holesOf, lowestRows } from '../columns';
import { WEIGHTS } from './weights';

const THICKEST_COVER = 5;

/** Holes above each other are one cavity, since one dig opens them all. What a tuck can fill is none. */
export function worthOfHoles(columns: Columns): number {
  let worth = 0;
  let highestHole = 0;
  let firstCover = 0;
  for (let x = 0; x < columns.length; x++) {
    const holes = holesOf(columns[x]);
    if (holes === 0) continue;
    const underRoofs = holes & (columns[x] >> 1);
    const cavities = countBits(underRoofs & lowestRows(Math.min(wayIn(columns, x, -1), wayIn(columns, x, 1))));
    const cover = Math.min(heightOf(columns[x]) - heightOf(holes), THICKEST_COVER);
    worth += WEIGHTS.hole * countBits(holes) + WEIGHTS.cavity * cavities + WEIGHTS.cover * cover;
    if (heightOf(holes) <= highestHole) continue;
    highestHole = heightOf(holes);
    firstCover = cover;
  }
  return worth + WEIGHTS.firstCover * firstCover;
}

/** The lowest row at which a piece can slide in from a side, which takes two open columns. */
function wayIn(columns: Columns, x: number, side: number): number {
  return Math.max(heightAt(columns, x + side), heightAt(columns, x + 2 * side));
}
