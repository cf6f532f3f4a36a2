// A condition on an action or a view, as plain JSON, so that a table can store it and it fits any game.
import { describe, isContainer, printable } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';

/** The fields that a value must have. It may have others. */
export type Pattern = Readonly<Record<string, unknown>>;

/** Says where a value first differs from a pattern, such as `view.lines is 12, not at least 40`, or gives null. */
export function mismatch(pattern: unknown, value: unknown, path: string): string | null {
  const complaint = (expected: string) => `${printable(path)} is ${describe(value)}, not ${expected}`;
  if (!isContainer(pattern)) return pattern === value ? null : complaint(describe(pattern));
  if (typeof pattern.atLeast === 'number') {
    return typeof value === 'number' && value >= pattern.atLeast ? null : complaint(`at least ${pattern.atLeast}`);
  }
  if (Array.isArray(pattern) && (!Array.isArray(value) || value.length !== pattern.length)) {
    return complaint(describe(pattern));
  }
  if (!isContainer(value)) return complaint('an object');
  for (const [key, inner] of Object.entries(pattern)) {
    const found = mismatch(inner, Object.hasOwn(value, key) ? value[key] : undefined, `${path}.${key}`);
    if (found) return found;
  }
  return null;
}

/** Throws if a pattern names a field that a sample lacks. Where the sample holds nothing yet, any name may come. */
export function requireFields(pattern: unknown, sample: unknown, path: string): void {
  const isEmpty = sample === null || Array.isArray(sample) || (isContainer(sample) && Object.keys(sample).length === 0);
  if (!isContainer(pattern) || Array.isArray(pattern)) return;
  if (isEmpty && !('atLeast' in pattern)) return;
  const fields = isContainer(sample) ? sample : { atLeast: 0 };
  for (const [key, inner] of Object.entries(pattern)) {
    const known = Object.keys(fields).join(', ');
    if (!Object.hasOwn(fields, key))
      fail('invalid-argument', `${path}.${key}`, `unknown name; expected one of ${known}`);
    requireFields(inner, (fields as Pattern)[key], `${path}.${key}`);
  }
}

/** Whether the pattern demands one exact value at a path such as `input.direction`. */
export function hasValueAt(pattern: unknown, path: string): boolean {
  let part = pattern;
  for (const key of path.split('.')) part = isContainer(part) ? part[key] : undefined;
  return part !== undefined && !isContainer(part);
}
