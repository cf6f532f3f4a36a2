// The outline of the stack. Its lowest column is the well that is kept for an I, and so is no bump.
import { countBits } from '../../model/stack';
import { type Columns, fullRows, heightAt, heightOf, stackHeight } from '../columns';
import { WEIGHTS } from './weights';

export function worthOfSurface(columns: Columns, isIInSight: boolean): number {
  let well = 0;
  for (let x = 1; x < columns.length; x++) if (heightOf(columns[x]) < heightOf(columns[well])) well = x;
  return worthOfWell(columns, well, isIInSight) + worthOfBumps(columns, well) + WEIGHTS.extraGaps * extraGaps(columns);
}

function worthOfWell(columns: Columns, well: number, isIInSight: boolean): number {
  const floor = heightOf(columns[well]);
  const readyRows = Math.min(countBits(fullRows(columns, well) >> floor), 4);
  const fromWall = Math.min(well, columns.length - 1 - well, WEIGHTS.wellPlaces.length - 1);
  const rim = heightAt(columns, well - 1);
  // With level rims, one roof makes it a slot.
  const isNotch = rim > floor && rim === heightAt(columns, well + 1);
  return (
    WEIGHTS.readyRows * readyRows +
    WEIGHTS.wellPlaces[fromWall] +
    (readyRows === 4 && isIInSight ? WEIGHTS.readyFour : 0) +
    (isNotch ? WEIGHTS.notch : 0)
  );
}

function worthOfBumps(columns: Columns, well: number): number {
  const { steps } = WEIGHTS;
  const tallestListed = steps.length - 1;
  let worth = 0;
  let before = heightOf(columns[well === 0 ? 1 : 0]);
  for (let x = 0; x < columns.length; x++) {
    if (x === well) continue;
    const height = heightOf(columns[x]);
    const step = Math.abs(height - before);
    worth += step <= tallestListed ? steps[step] : steps[tallestListed] + WEIGHTS.cliff * (step - tallestListed);
    before = height;
  }
  return worth;
}

/** The runs of empty cells along the rows, less the one that every row has. Each is counted at its left end. */
function extraGaps(columns: Columns): number {
  const height = stackHeight(columns);
  let gaps = height - countBits(columns[0]);
  for (let x = 1; x < columns.length; x++) gaps += countBits(columns[x - 1] & ~columns[x]);
  return gaps - height;
}
