/** Labelled facts, enough to reproduce a failure. */
export type Facts = Readonly<Record<string, unknown>>;

/** Today's build breaks a promise of the release. Any other error is a fault in the check or its tools. */
export class Break extends Error {
  override readonly name = 'Break';

  constructor(problem: string, facts: Facts = {}) {
    const lines = Object.entries(facts).map(([label, value]) => `  ${label}: ${textOf(value)}`);
    super([problem, ...lines].join('\n'));
  }
}

function textOf(value: unknown): string {
  if (value === undefined) return '(missing)';
  return typeof value === 'string' ? value : JSON.stringify(value);
}
