// One more placement on a plan: the rules of locking, clearing and garbage, on columns and without events.
import type { Place } from '../../model/actions';
import { countBits, flip } from '../../model/stack';
import type { Shape } from '../../model/well';
import { topsOut } from '../../rules/locking';
import { entryFor } from '../../rules/scoring';
import { cellAt, copyInto, fullRows, heightAround, MOST_ROWS, removeRows, stackHeight } from '../columns';
import { worthOfPosition } from './judge';
import type { Plan } from './plan';
import type { Setting } from './setting';
import { WEIGHTS } from './weights';

/**
 * Writes into `plan` what comes of placing a shape after `before`, and returns false if that loses the game.
 * Few plans are kept, so all are drafted in one object.
 */
export function extend(setting: Setting, before: Plan, shape: Shape, place: Place, plan: Plan): boolean {
  const { well } = setting;
  const { columns } = plan;
  const piece = shape.orientations[place.rotation];
  const { cells } = piece;
  const pivotRow = flip(well, place.y);
  if (pivotRow - piece.top >= MOST_ROWS) return false;
  copyInto(columns, before.columns);
  for (let at = 0; at < cells.length; at++) columns[place.x + cells[at].x] |= cellAt(pivotRow - cells[at].y);

  const full = fullRows(columns);
  const earned = full === 0 ? lockWithoutClearing(setting, before, plan) : clear(setting, before, full, place, plan);
  if (topsOut(well, piece, place.y - before.risen, stackHeight(columns) + plan.risen)) return false;
  if (heightAround(columns, well.entryX) + plan.risen > flip(well, well.rules.entry.y)) return false;

  const wastesT = shape.stems !== null && (full === 0 || place.spin !== 'full');
  plan.first = before.first ?? place;
  plan.earned = before.earned + before.urgency * (wastesT ? earned + WEIGHTS.wastedT : earned);
  plan.worth = plan.earned + before.urgency * worthOfPosition(setting, plan);
  plan.urgency = before.urgency * WEIGHTS.patience;
  return true;
}

/** Lets garbage rise, and earns nothing. */
function lockWithoutClearing({ mostRising }: Setting, before: Plan, plan: Plan): number {
  const rising = Math.min(before.waiting, mostRising);
  plan.combo = 0;
  plan.backToBack = before.backToBack;
  plan.waiting = before.waiting - rising;
  plan.risen = before.risen + rising;
  return 0;
}

/** Takes out the full rows, and returns what that earns. */
function clear({ attackOf }: Setting, before: Plan, full: number, { spin }: Place, plan: Plan): number {
  removeRows(plan.columns, full);
  const count = countBits(full);
  const isDifficult = count >= 4 || spin !== undefined;
  const attack = attackOf({
    rows: Array(count), // only their number matters
    spin: spin ?? null,
    backToBack: isDifficult && before.backToBack,
    combo: before.combo,
    perfect: stackHeight(plan.columns) + before.risen === 0,
  });
  const cancelled = Math.min(attack, before.waiting);
  plan.combo = before.combo + 1;
  plan.backToBack = isDifficult;
  plan.waiting = before.waiting - cancelled;
  plan.risen = before.risen;
  const spent = spin === 'mini' ? WEIGHTS.miniSpin : entryFor(spin ? WEIGHTS.spins : WEIGHTS.clears, count - 1);
  return WEIGHTS.sent * (attack - cancelled) + WEIGHTS.cancelled * cancelled + spent;
}
