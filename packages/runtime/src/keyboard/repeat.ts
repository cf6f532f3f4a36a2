import { integer, object } from '@stepcade/core/internal';
import * as v from 'valibot';

/**
 * How held keys repeat, in ticks from 0 to 3,600. A control takes its timing from `controls`, else from its entry in
 * the key map, else from `delay` and `interval`.
 */
export interface Repeat {
  /** Until the first repeat (DAS): 10 by default. With 0, that comes after `interval`, as the others do. */
  readonly delay?: number;
  /** Between repeats (ARR): 2 by default. With 0, a control goes as far as it can at once. */
  readonly interval?: number;
  /** The same for single controls, by their names in the key map: `{ down: { delay: 0, interval: 1 } }`. */
  readonly controls?: Readonly<Record<string, { readonly delay?: number; readonly interval?: number }>>;
}

export const DEFAULT_DELAY = 10;
export const DEFAULT_INTERVAL = 2;

export const timingFields = {
  delay: v.optional(integer(0, 3600)),
  interval: v.optional(integer(0, 3600)),
};

export function repeatSchema(controls: readonly string[]) {
  const timings = Object.fromEntries(controls.map((name) => [name, v.optional(object(timingFields))]));
  return v.optional(object({ ...timingFields, controls: v.optional(object(timings)) }), {});
}
