import * as v from 'valibot';
import type { Tick } from '../contract';
import { LONGEST_TICK } from '../limits';
import { integer } from '../schema';

export const tickFields = { n: v.optional(integer(1, LONGEST_TICK), 1) };

/**
 * How many ticks an action holds, or 0 if it is no tick or the schema must judge it. This is the commonest action of all, and usually
 * leaves `n` to its default, so it has a check of its own.
 */
export function plainTickCount(action: unknown): number {
  const tick = action as Tick | null;
  if (tick?.type !== 'tick') return 0;
  for (const name in tick) if (name !== 'type' && name !== 'n') return 0;
  const { n = 1 } = tick;
  return Number.isInteger(n) && n >= 1 && n <= LONGEST_TICK ? n : 0;
}
