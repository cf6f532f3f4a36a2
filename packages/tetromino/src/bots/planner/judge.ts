// What a position is worth, apart from what was earned on the way to it.
import { countBits } from '../../model/stack';
import {
  type Columns,
  copyInto,
  fullRows,
  heightAround,
  heightAt,
  heightOf,
  holesOf,
  lowestRows,
  stackHeight,
} from '../columns';
import type { Plan } from './plan';
import type { Setting } from './setting';
import { spinIntoSlot } from './slots';
import { WEIGHTS } from './weights';

/** How far below the top of the well a stack begins to be in danger. */
const SAFE_ROOM = 12;

export function worthOfPosition(setting: Setting, plan: Plan): number {
  const { hold, next } = plan;
  const holdsT = hold !== null && hold.stems !== null;
  const holdsI = hold !== null && hold === setting.i;
  // The rest of the stack is judged with its slots played out, which must not change the plan's own.
  const columns = setting.scratch;
  copyInto(columns, plan.columns);
  const slots = setting.spins ? worthOfSlots(setting, columns, setting.tsFrom[next] + Number(holdsT)) : 0;
  return (
    slots +
    worthOfSurface(columns, holdsI || next <= setting.lastI) +
    worthOfHoles(columns) +
    worthOfHeight(setting, plan) +
    WEIGHTS.combo * plan.combo +
    (plan.backToBack ? WEIGHTS.backToBack : 0) +
    (holdsI ? WEIGHTS.heldI : 0)
  );
}

/** A slot for each T in sight, and one for a T that is yet to show. */
function worthOfSlots({ kicks }: Setting, columns: Columns, ts: number): number {
  let worth = 0;
  for (let used = 0; used <= ts; used++) {
    const rows = spinIntoSlot(columns, kicks);
    if (rows === null) break;
    worth += WEIGHTS.slots[Math.min(rows, 3)] + (used === ts ? WEIGHTS.lateSlot : 0);
    if (rows < 2) break;
  }
  return worth;
}

function worthOfHeight({ well, room }: Setting, { columns, risen, waiting }: Plan): number {
  const height = stackHeight(columns);
  const garbage = risen + waiting;
  const safeHeight = Math.max(room - SAFE_ROOM, room >> 2);
  const excess = Math.max(0, height + garbage - safeHeight);
  const entryExcess = Math.max(0, heightAround(columns, well.entryX) + garbage - safeHeight);
  return (
    WEIGHTS.height * height +
    WEIGHTS.garbage * garbage +
    WEIGHTS.danger * excess * excess +
    WEIGHTS.entryDanger * entryExcess * entryExcess
  );
}

// The outline of the stack. Its lowest column is the well that is kept for an I, and so is no bump.

function worthOfSurface(columns: Columns, isIInSight: boolean): number {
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

const THICKEST_COVER = 5;

/** Holes above each other are one cavity, since one dig opens them all. What a tuck can fill is none. */
function worthOfHoles(columns: Columns): number {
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
