import type { AnyEngine } from '@stepcade/core';
import { describe, isContainer, isFault, orFault, printable } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import type { ScoreEntry } from './table';

/**
 * What a leaderboard requires of an entry beyond its seed and options, and how it ranks. Pass these to
 * {@link createScoreTable}, which stores them with the table.
 *
 * @category Leaderboards
 */
export interface ScoreRules {
  /**
   * Takes only games that are over, or that their schedule has ended. Others are rejected as `unfinished`.
   * @defaultValue `false`
   */
  readonly finishedOnly?: boolean;
  /**
   * Keeps only each name's personal best. Names that are drawn alike are one name, but letter case counts.
   * @defaultValue `false`
   */
  readonly onePerName?: boolean;
  /**
   * The actions that a player may use, 1 to 100 of them. Each is a `type`, such as `'move'`, or some fields of an
   * action, such as `{ type: 'toggle', aid: 'next' }`. Ticks and the host's actions need not be listed. A replay with
   * any other is rejected as `illegal-action`. Left out, all are allowed.
   */
  readonly actions?: readonly (string | object)[];
  /**
   * What the view must show at the replay's end, or it is rejected as `goal-missed`. Each field must be equal, as in
   * `{ won: true }`, or reach a number, as in `{ lines: { atLeast: 40 } }`. Unlike in tetromino's own `goal`,
   * `{ lines: 40 }` means exactly 40. At most 1,024 bytes of JSON.
   */
  readonly goal?: object;
  /**
   * `'score'` puts the highest first. `'time'` puts the fewest ticks first, for a sprint or a speedrun. It needs a
   * `goal`, and rejects as `illegal-action` a game in which the actions come with next to no time between them.
   * @defaultValue `'score'`
   */
  readonly rankBy?: 'score' | 'time';
}

export const patternOf = (allowed: string | object): object =>
  typeof allowed === 'string' ? { type: allowed } : allowed;

/** Below zero if the first result is the better. */
export function compareEntries({ rankBy }: ScoreRules, a: ScoreEntry, b: ScoreEntry): number {
  if (rankBy === 'time') return (a.ticks ?? 0) - (b.ticks ?? 0);
  if (a.unfinished !== b.unfinished) return a.unfinished ? 1 : -1;
  return b.score - a.score;
}

/** Checks what a schema cannot, and returns the rules that were given. */
export function checkRules(engine: AnyEngine, rules: ScoreRules): ScoreRules {
  if (rules.rankBy === 'time' && rules.goal === undefined) {
    fail('invalid-argument', 'goal', 'ranking by time needs one, or the quickest loss would win');
  }
  for (const [index, allowed] of rules.actions?.entries() ?? []) {
    const fault = orFault(() => engine.parseAction(patternOf(allowed)));
    // A pattern may leave fields out, but a misspelt value would have every honest game refused.
    const isMisspelt = isFault(fault) && hasValueAt(patternOf(allowed), fault.path);
    if (isMisspelt) fail('invalid-argument', `actions[${index}]`, fault.message);
  }
  return Object.fromEntries(Object.entries(rules).filter(([, rule]) => rule !== undefined));
}

// A condition on an action or a view, as plain JSON, so that a table can store it and it fits any game.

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
