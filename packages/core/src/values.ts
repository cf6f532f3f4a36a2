// Plain JSON values: sharing, comparing and counting in them.

import { describe } from './error';
import { printable } from './text';

/**
 * Freezes a value and everything in it, so that states, views and events can share it without copying. Typed arrays
 * cannot be frozen, and are skipped.
 *
 * @param value - Data without cycles, such as a table of rules.
 * @returns The same value, frozen in place.
 *
 * @example
 * ```ts
 * import { deepFreeze } from 'stepcade/kit';
 *
 * const PRICES = deepFreeze({ sword: [10, 20] });
 * console.log(Object.isFrozen(PRICES.sword)); // => true
 * ```
 *
 * @category State
 */
export function deepFreeze<Value>(value: Value): Value {
  if (isContainer(value) && !ArrayBuffer.isView(value)) {
    for (const inner of Object.values(Object.freeze(value))) deepFreeze(inner);
  }
  return value;
}

/** A deep copy without the fields that are undefined. Some schema libraries hand back the very object that they got. */
export function copyOf<Value>(value: Value): Value {
  if (!isContainer(value)) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  const fields = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return Object.fromEntries(fields.map(([key, inner]) => [key, copyOf(inner)])) as Value;
}

/**
 * Adds to a score or a counter without overflow (saturating addition). Past `Number.MAX_SAFE_INTEGER` it would no
 * longer be exact, and a save that demands a safe integer would not load.
 *
 * @param count - The total so far.
 * @param more - What to add.
 * @returns The sum, or `Number.MAX_SAFE_INTEGER` if that is less.
 *
 * @example
 * ```ts
 * import { addCapped } from 'stepcade/kit';
 *
 * console.log(addCapped(100, 25)); // => 125
 * console.log(addCapped(Number.MAX_SAFE_INTEGER, 25)); // => 9007199254740991
 * ```
 *
 * @category State
 */
export const addCapped = (count: number, more: number): number => Math.min(count + more, Number.MAX_SAFE_INTEGER);

/** It is quicker than `Object.keys`. */
function keyCount(object: object): number {
  let count = 0;
  for (const _ in object) count++;
  return count;
}

/** Whether two values of plain JSON are equal, whatever the order of their keys. */
export function isSameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((x, at) => isSameJson(x, b[at]));
  if (!isRecord(a) || !isRecord(b)) return false;
  for (const key in a) if (!isSameJson(a[key], b[key])) return false;
  return keyCount(a) === keyCount(b);
}

/** An object or a list. */
export const isContainer = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  isContainer(value) && !Array.isArray(value);

/** The first place where two values differ, such as `.rules.hold is true, not false`, or null. */
export function differenceOf(a: unknown, b: unknown): string | null {
  if (a === b || Object.is(a, b)) return null;
  if (!isContainer(a) || !isContainer(b)) return ` is ${describe(a)}, not ${describe(b)}`;
  for (const key of keysOfEither(b, a)) {
    const inner = differenceOf(a[key], b[key]);
    if (inner !== null) return `.${printable(key)}${inner}`;
  }
  return null;
}

/** Most pairs have the same keys in the same order, and a set for each would cost more than comparing them. */
function keysOfEither(a: object, b: object): Iterable<string> {
  const [first, second] = [Object.keys(a), Object.keys(b)];
  const areSame = first.length === second.length && first.every((key, at) => key === second[at]);
  return areSame ? first : new Set([...first, ...second]);
}

/** The `type` of an action or an event, if it has one. */
export const typeOf = (value: unknown): unknown => (value as { type?: unknown } | null)?.type;

/** Whether `await` would wait for a value, as it does for any object with a `then`. */
export const isPromise = <Value>(value: Value | PromiseLike<Value>): value is PromiseLike<Value> =>
  typeof (value as PromiseLike<unknown> | null | undefined)?.then === 'function';
