// Plain JSON values: sharing them safely, and counting in them.

/**
 * Freezes a value and all that it holds, so that states, views and events can share it safely.
 *
 * @example
 * ```ts
 * import { deepFreeze } from 'stepcade/kit';
 *
 * const PRICES = deepFreeze({ sword: [10, 20] });
 * console.log(Object.isFrozen(PRICES.sword)); // true
 * ```
 */
export function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null && !ArrayBuffer.isView(value)) {
    for (const inner of Object.values(Object.freeze(value))) deepFreeze(inner);
  }
  return value;
}

/** A deep copy without the fields that are undefined. Some schema libraries hand back the very object that they got. */
export function copyOf<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  const fields = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return Object.fromEntries(fields.map(([key, inner]) => [key, copyOf(inner)])) as Value;
}

/**
 * Adds to a score or a count, which stops at `Number.MAX_SAFE_INTEGER`. One that went past it would no longer be
 * exact, and its save would not load.
 *
 * @example
 * ```ts
 * import { addCapped } from 'stepcade/kit';
 *
 * console.log(addCapped(Number.MAX_SAFE_INTEGER, 5) === Number.MAX_SAFE_INTEGER); // true
 * ```
 */
export const addCapped = (count: number, more: number): number => Math.min(count + more, Number.MAX_SAFE_INTEGER);

/** With the right count and the right fields, an object has no mistyped one. It is quicker than `Object.keys`. */
export function keyCount(object: object): number {
  let count = 0;
  for (const _ in object) count++;
  return count;
}
