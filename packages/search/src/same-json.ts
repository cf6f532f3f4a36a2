import { keyCount } from '@stepcade/core/internal';

/** Whether two JSON values are equal. It is several times quicker than comparing their texts. */
export function isSameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((x, at) => isSameJson(x, b[at]));
  if (!isRecord(a) || !isRecord(b)) return false;
  for (const key in a) if (!isSameJson(a[key], b[key])) return false;
  return keyCount(a) === keyCount(b);
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
