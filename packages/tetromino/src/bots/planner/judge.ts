// What a position is worth, apart from what was earned on the way to it.
import { type Columns, copyInto, heightAround, stackHeight } from '../columns';
import type { Plan } from './plan';
import type { Setting } from './setting';
import { spinIntoSlot } from './slots';
import { worthOfHoles, worthOfSurface } from './surface';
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
