// One more placement on a plan: the rules of locking, clearing and garbage, on columns and without events.
import type { Place } from '../../model/actions';
import { countBits, flip } from '../../model/stack';
import type { Shape } from '../../model/well';
import { topsOut } from '../../rules/locking';
import { type Columns, cellAt, copyInto, fullRows, heightOf, MOST_ROWS, removeRows, stackHeight } from './columns';
import { worthOfStack } from './judge';
import type { Plan } from './plan';
import type { Setting } from './setting';
import { WEIGHTS } from './weights';

/** Writes into `plan` what comes of placing a shape after `before`. Returns false if that loses the game. */
export function extend(
  setting: Setting,
  before: Plan,
  shape: Shape,
  place: Place,
  plan: Plan,
  urgency: number,
): boolean {
  const { well } = setting;
  const { columns } = plan;
  const piece = shape.orientations[place.rotation];
  const pivotRow = flip(well, place.y);
  if (pivotRow - piece.top >= MOST_ROWS) return false;
  copyInto(columns, before.columns);
  const { cells } = piece;
  let roofs = 0;
  for (let at = cells.length - 1; at >= 0; at--) {
    const x = place.x + cells[at].x;
    const row = pivotRow - cells[at].y;
    if (row > heightOf(columns[x])) roofs++;
    columns[x] |= cellAt(row);
  }

  const full = fullRows(columns);
  if (full === 0 && roofs > WEIGHTS.roofs && before.first) return false;
  let earned = shape.stems && (full === 0 || place.spin !== 'full') ? WEIGHTS.wastedT : 0;
  if (full === 0) {
    const rising = Math.min(before.waiting, setting.mostRising);
    plan.combo = 0;
    plan.backToBack = before.backToBack;
    plan.waiting = before.waiting - rising;
    plan.risen = before.risen + rising;
  } else {
    removeRows(columns, full);
    const rows = countBits(full);
    const isDifficult = rows >= 4 || place.spin !== undefined;
    const sent = setting.attackOf({
      rows: Array(rows),
      spin: place.spin ?? null,
      backToBack: isDifficult && before.backToBack,
      combo: before.combo,
      perfect: stackHeight(columns) + before.risen === 0,
    });
    earned += WEIGHTS.sent * sent + worthOfClear(rows, place.spin);
    plan.combo = before.combo + 1;
    plan.backToBack = isDifficult;
    plan.waiting = Math.max(0, before.waiting - sent);
    plan.risen = before.risen;
  }
  if (topsOut(well, piece, place.y - before.risen, stackHeight(columns) + plan.risen)) return false;
  if (blocksEntry(setting, plan)) return false;

  plan.first = before.first ?? place;
  plan.earned = before.earned + urgency * earned;
  plan.worth = plan.earned + urgency * worthOfPosition(setting, plan);
  return true;
}

function worthOfClear(rows: number, spin: Place['spin']): number {
  if (spin === 'mini') return WEIGHTS.miniSpin;
  if (spin) return rows === 1 ? WEIGHTS.spinSingle : rows === 2 ? WEIGHTS.spinDouble : WEIGHTS.spinTriple;
  if (rows >= 4) return WEIGHTS.four;
  return rows === 1 ? WEIGHTS.single : rows === 2 ? WEIGHTS.double : WEIGHTS.triple;
}

/** Whether the stack, with the garbage under it, reaches the row where pieces enter. */
function blocksEntry({ well }: Setting, { columns, risen }: Plan): boolean {
  const { entryX } = well;
  const middle = columns[entryX - 1] | columns[entryX] | columns[entryX + 1] | columns[entryX + 2];
  return 32 - Math.clz32(middle) + risen > flip(well, well.rules.entry.y);
}

function worthOfPosition(setting: Setting, plan: Plan): number {
  const { hold } = plan;
  const holdsT = hold?.stems != null;
  const judged = setting.scratch;
  copyInto(judged, plan.columns);
  return (
    worthOfStack(setting, judged, plan.risen + plan.waiting, setting.tsFrom[plan.next] + Number(holdsT)) +
    (plan.backToBack ? WEIGHTS.backToBack : 0) +
    WEIGHTS.combo * plan.combo +
    (holdsT ? WEIGHTS.heldT : 0) +
    (hold?.letter === 'I' ? WEIGHTS.heldI : 0)
  );
}
