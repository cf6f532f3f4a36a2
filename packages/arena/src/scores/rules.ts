import { type AnyEngine, StepcadeError } from '@stepcade/core';
import { fail } from '@stepcade/core/kit';
import type { ScoreEntry } from './table';

/** What a leaderboard demands beyond its seed and options. Each rule is off by default, and is stored with the table. */
export interface ScoreRules {
  /** Takes only games that are over, or that their schedule has ended. Others are refused as `unfinished`. */
  readonly finishedOnly?: boolean;
  /** Keeps only the best entry of each name. Names are compared exactly. */
  readonly onePerName?: boolean;
  /**
   * The actions that an entrant may use, up to 100. Each is a `type`, such as `'move'`, or some fields of an action,
   * such as `{ type: 'toggle', aid: 'next' }`. Ticks and the host's actions need not be listed.
   */
  readonly actions?: readonly (string | object)[];
  /**
   * What the view must show at the replay's end, or else it is refused as `goal-missed`. Each field must be equal, as
   * in `{ won: true }`, or reach a number, as in `{ lines: { atLeast: 40 } }`.
   */
  readonly goal?: object;
  /** `'score'`, the default, puts the highest first. `'time'` puts the fewest ticks first, and needs a `goal`. */
  readonly rankBy?: 'score' | 'time';
}

export const patternOf = (allowed: string | object): object =>
  typeof allowed === 'string' ? { type: allowed } : allowed;

/** Below zero if the first result is the better. */
export const compareEntries = ({ rankBy }: ScoreRules, a: ScoreEntry, b: ScoreEntry): number =>
  rankBy === 'time' ? (a.ticks ?? 0) - (b.ticks ?? 0) : b.score - a.score;

/** Checks what a schema cannot, and returns the rules that were given. */
export function checkRules(engine: Partial<Pick<AnyEngine, 'parseAction'>>, rules: ScoreRules): ScoreRules {
  if (rules.rankBy === 'time' && rules.goal === undefined) {
    fail('invalid-argument', 'goal', 'ranking by time needs one, or the quickest loss would win');
  }
  for (const [index, allowed] of rules.actions?.entries() ?? []) {
    try {
      engine.parseAction?.(patternOf(allowed));
    } catch (error) {
      if (!(error instanceof StepcadeError)) throw error;
      // A pattern may leave fields out, but a misspelt type would have every honest game refused.
      const namesType = 'type' in patternOf(allowed);
      if (namesType && error.path === 'type') fail('invalid-argument', `actions[${index}]`, error.message);
    }
  }
  return Object.fromEntries(Object.entries(rules).filter(([, rule]) => rule !== undefined));
}
