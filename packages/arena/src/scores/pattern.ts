// A condition on an action or a view, as plain JSON, so that a table can store it and it fits any game.
import { describe, printable } from '@stepcade/core/internal';

/** The fields that a value must have. It may have others. */
export type Pattern = Readonly<Record<string, unknown>>;

const isObject = (value: unknown): value is Pattern => typeof value === 'object' && value !== null;

/** Says where a value first differs from a pattern, such as `view.lines is 12, not at least 40`, or gives null. */
export function mismatch(pattern: unknown, value: unknown, path: string): string | null {
  const complaint = (expected: string) => `${printable(path)} is ${describe(value)}, not ${expected}`;
  if (!isObject(pattern)) return pattern === value ? null : complaint(describe(pattern));
  if (typeof pattern.atLeast === 'number') {
    return typeof value === 'number' && value >= pattern.atLeast ? null : complaint(`at least ${pattern.atLeast}`);
  }
  if (Array.isArray(pattern) && (!Array.isArray(value) || value.length !== pattern.length)) {
    return complaint(describe(pattern));
  }
  if (!isObject(value)) return complaint('an object');
  for (const [key, inner] of Object.entries(pattern)) {
    const found = mismatch(inner, Object.hasOwn(value, key) ? value[key] : undefined, `${path}.${key}`);
    if (found) return found;
  }
  return null;
}

/** Whether the pattern demands one exact value at a path such as `input.direction`. */
export function hasValueAt(pattern: unknown, path: string): boolean {
  let part = pattern;
  for (const key of path.split('.')) part = isObject(part) ? part[key] : undefined;
  return part !== undefined && !isObject(part);
}
