import type { AnyEngine } from '@stepcade/core';
import { isFault, orFault } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { hasValueAt } from './pattern';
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
