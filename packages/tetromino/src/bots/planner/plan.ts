import type { Place } from '../../model/actions';
import type { Shape } from '../../model/well';
import type { Columns } from '../columns';

/** Some placements in a row, and where they leave the game. */
export interface Plan {
  /** The first of them, which is the one to play. */
  first: Place | null;
  columns: Columns;
  hold: Shape | null;
  /** The place in the queue of the piece that is then in play. */
  next: number;
  combo: number;
  backToBack: boolean;
  /** Garbage that has yet to rise. */
  waiting: number;
  /** Garbage that has risen. Nobody knows its holes, so it is not in `columns`, and only takes up room. */
  risen: number;
  /** How much the next placement counts: a little less than the one before, so that nothing is put off for ever. */
  urgency: number;
  /** What the placements were worth. */
  earned: number;
  /** That, and what they leave. */
  worth: number;
}

export function copyOf(plan: Plan): Plan {
  const { first, columns, hold, next, combo, backToBack, waiting, risen, urgency, earned, worth } = plan;
  return { first, columns: columns.slice(), hold, next, combo, backToBack, waiting, risen, urgency, earned, worth };
}

/** The same for plans that reach one position by different ways, and all but never for others. */
export function hashOf({ columns, hold, next, combo, backToBack }: Plan): number {
  let hash = mix(mix(mix(next, combo), Number(backToBack)), hold?.letter.charCodeAt(0) ?? 0);
  for (let x = 0; x < columns.length; x++) hash = mix(hash, columns[x]);
  return hash >> 1;
}

function mix(hash: number, value: number): number {
  const product = Math.imul(hash + 1, 0x9e3779b1);
  return (product ^ (product >>> 15)) + value;
}
