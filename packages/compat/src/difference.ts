export interface Difference {
  /** Such as `.view.board[3]`. */
  readonly path: string;
  readonly release: unknown;
  readonly today: unknown;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The first place where today's value lacks or changes something. Its objects may have more fields. */
export function firstDifference(release: unknown, today: unknown): Difference | null {
  if (Object.is(release, today)) return null;
  if (Array.isArray(release) && Array.isArray(today)) return inLists(release, today);
  if (isRecord(release) && isRecord(today)) return inRecords(release, today);
  return { path: '', release, today };
}

function inLists(release: readonly unknown[], today: readonly unknown[]): Difference | null {
  const shared = Math.min(release.length, today.length);
  for (let index = 0; index < shared; index++) {
    const found = firstDifference(release[index], today[index]);
    if (found) return { ...found, path: `[${index}]${found.path}` };
  }
  if (release.length === today.length) return null;
  return { path: '.length', release: release.length, today: today.length };
}

function inRecords(release: Record<string, unknown>, today: Record<string, unknown>): Difference | null {
  for (const key of Object.keys(release)) {
    if (release[key] === undefined) continue;
    const found = firstDifference(release[key], today[key]);
    if (found) return { ...found, path: `.${key}${found.path}` };
  }
  return null;
}
