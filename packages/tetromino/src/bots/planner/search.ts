// A beam search through the piece in play, the preview and the hold.
import type { Place } from '../../model/actions';
import { landingY, type Rows } from '../../model/stack';
import type { Shape } from '../../model/well';
import { enteringPiece } from '../../rules/entry';
import { addReachable } from '../../search/reachable';
import { rowsOf } from '../columns';
import { createBeam } from './beam';
import { extend } from './extend';
import { copyOf, type Plan } from './plan';
import type { Setting } from './setting';

/** The first placement of the best plan, or null if each of `legal` loses at once. */
export function bestPlacement(setting: Setting, start: Plan, legal: readonly Place[]): Place | null {
  let plans = [start];
  for (let depth = 0; depth < setting.queue.length; depth++) {
    const longer = lengthened(setting, plans, legal);
    if (longer.length === 0) break;
    plans = longer;
    if (plans.every(({ first }) => first === longer[0].first)) break;
  }
  return plans[0].first;
}

/** The best of the plans that are one placement longer than these. */
function lengthened(setting: Setting, plans: readonly Plan[], legal: readonly Place[]): Plan[] {
  const beam = createBeam(setting.beamWidth);
  const draft = copyOf(plans[0]);
  for (const plan of plans) {
    const rows = rowsOf(plan.columns);
    for (const holds of [false, true]) {
      const shape = takePiece(setting, plan, holds, draft);
      if (!shape) continue;
      const places = plan.first
        ? placesFor(setting, rows, shape, holds ? 0 : setting.fall)
        : legal.filter(({ hold = false }) => hold === holds);
      for (const place of places) if (extend(setting, plan, shape, place, draft)) beam.offer(draft);
    }
  }
  return beam.best();
}

/** The shape that is placed next, with or without a hold, if it is known. Writes what is left of the queue to `draft`. */
function takePiece({ well, queue }: Setting, { hold, next, first }: Plan, holds: boolean, draft: Plan): Shape | null {
  const inPlay = queue.at(next) ?? null;
  draft.hold = holds ? inPlay : hold;
  draft.next = Math.min(queue.length, next + (holds && !hold ? 2 : 1));
  if (!holds) return inPlay;
  // Swapping like for like changes nothing, but the first placements are as `legal` lists them.
  if (!well.rules.hold || (first && hold === inPlay)) return null;
  return hold ?? queue.at(next + 1) ?? null;
}

function placesFor({ well }: Setting, rows: Rows, shape: Shape, fall: number): Place[] {
  const start = enteringPiece(well, rows, shape.letter);
  if (!start) return [];
  if (fall > 0) start.y = Math.min(start.y + fall, landingY(well, rows, shape.orientations[0], start.x, start.y));
  return addReachable<never>([], { well, rows, shape, start });
}
