// Checked by hand: a schema library would double the size of the resolver.
import { describe } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';

/** What counts as a match. */
export interface CascadeOptions {
  /** Straight `lines` (the default), or `groups` of cells that are joined by their sides. */
  readonly match?: 'lines' | 'groups';
  /** The ways that a line may run: all of them by default. */
  readonly directions?: readonly ('horizontal' | 'vertical' | 'diagonal')[];
  /** The fewest blocks in a match: at least 2, and 3 by default. */
  readonly minimum?: number;
  /** Kinds that never match. */
  readonly inert?: readonly number[];
  /** Kinds that never match, and go when a side neighbour is matched. */
  readonly fragile?: readonly number[];
  /** How many of the top rows fall, but neither match nor go. */
  readonly hiddenRows?: number;
  /** Whether to report which block fell where. */
  readonly falls?: boolean;
}

export type MatchRules = Required<CascadeOptions>;

export const DEFAULT_RULES: MatchRules = {
  match: 'lines',
  directions: ['horizontal', 'vertical', 'diagonal'],
  minimum: 3,
  inert: [],
  fragile: [],
  hiddenRows: 0,
  falls: false,
};

type Check = (value: unknown) => boolean;

const from = (min: number) => (value: unknown) => Number.isSafeInteger(value) && (value as number) >= min;
const among = (choices: readonly unknown[]) => (value: unknown) => choices.includes(value);
const listOf = (check: Check) => (value: unknown) => Array.isArray(value) && [...value].every(check);
const KINDS: [Check, string] = [listOf(from(1)), 'a list of integers from 1 up'];

const CHECKS: Record<keyof MatchRules, [Check, expected: string]> = {
  match: [among(['lines', 'groups']), 'lines or groups'],
  directions: [listOf(among(DEFAULT_RULES.directions)), 'a list out of horizontal, vertical and diagonal'],
  minimum: [from(2), 'an integer from 2 up'],
  inert: KINDS,
  fragile: KINDS,
  hiddenRows: [from(0), 'an integer from 0 up'],
  falls: [among([true, false]), 'true or false'],
};

export function readOptions(options: CascadeOptions | undefined): MatchRules {
  if (options === undefined) return DEFAULT_RULES;
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    fail('invalid-option', '', `expected an object, got ${describe(options)}`);
  }
  const rules = { ...DEFAULT_RULES };
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(CHECKS, name)) {
      fail('invalid-option', name, `unknown name; expected one of ${Object.keys(CHECKS).join(', ')}`);
    }
    if (value === undefined) continue;
    const [isSound, expected] = CHECKS[name as keyof MatchRules];
    if (!isSound(value)) fail('invalid-option', name, `expected ${expected}, got ${describe(value)}`);
    Reflect.set(rules, name, value);
  }
  if (rules.match === 'groups' && options.directions) fail('invalid-option', 'directions', 'groups have no directions');
  return rules;
}
