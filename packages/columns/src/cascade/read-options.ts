// Checked by hand: a schema library would double the size of the resolver.
import { describe } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { type CascadeOptions, DEFAULT_RULES, type Rules } from './options';

export const DEFAULTS: Rules = {
  ...DEFAULT_RULES,
  holes: [],
  fixed: [],
  slide: false,
  colours: {},
  wild: [],
  merge: false,
};

type Check = readonly [test: (value: unknown) => boolean, expected: string];

const from = (min: number) => (value: unknown) => Number.isSafeInteger(value) && (value as number) >= min;
const among = (choices: readonly unknown[]) => (value: unknown) => choices.includes(value);
const listOf = (test: Check[0]) => (value: unknown) => Array.isArray(value) && [...value].every(test);

export const isKind = from(1);

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === '[object Object]';

const isColouring = (value: unknown) =>
  isRecord(value) && Object.entries(value).every(([kind, colour]) => /^[1-9]\d*$/.test(kind) && isKind(colour));

const KINDS: Check = [listOf(isKind), 'a list of integers from 1 up'];
const FLAG: Check = [among([true, false]), 'true or false'];
const FUNCTION: Check = [(value) => typeof value === 'function', 'a function'];

const CHECKS: Record<keyof CascadeOptions, Check> = {
  match: [among(['lines', 'groups']), 'lines or groups'],
  directions: [listOf(among(DEFAULT_RULES.directions)), 'a list out of horizontal, vertical and diagonal'],
  minimum: [from(2), 'an integer from 2 up'],
  inert: KINDS,
  fragile: KINDS,
  hiddenRows: [from(0), 'an integer from 0 up'],
  falls: FLAG,
  holes: KINDS,
  fixed: KINDS,
  slide: FLAG,
  colours: [isColouring, 'a colour for each kind, both integers from 1 up'],
  wild: KINDS,
  merge: FLAG,
  refill: FUNCTION,
  onWave: FUNCTION,
  maxWaves: [from(0), 'an integer from 0 up'],
};

export function readOptions(options: CascadeOptions | undefined): Rules {
  if (options === undefined) return DEFAULTS;
  if (!isRecord(options as unknown)) {
    fail('invalid-option', '', `expected an object, got ${describe(options)}`);
  }
  const rules = { ...DEFAULTS };
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(CHECKS, name)) {
      fail('invalid-option', name, `unknown name; expected one of ${Object.keys(CHECKS).join(', ')}`);
    }
    if (value === undefined) continue;
    const [isValid, expected] = CHECKS[name as keyof CascadeOptions];
    if (!isValid(value)) fail('invalid-option', name, `expected ${expected}, got ${faultIn(value, isValid)}`);
    Reflect.set(rules, name, value);
  }
  if (rules.match === 'groups' && options.directions) fail('invalid-option', 'directions', 'groups have no directions');
  checkRoles(rules);
  return rules;
}

/** Points to the entry at fault, if the value is the right sort of list or table. */
function faultIn(value: unknown, isValid: Check[0]): string {
  if (Array.isArray(value) && isValid([])) {
    return `a list with ${describe(value.find((item) => !isValid([item])))} in it`;
  }
  if (isRecord(value) && isValid({})) {
    const [key, entry] = Object.entries(value).find(([name, item]) => !isValid({ [name]: item })) ?? [];
    return `${describe(entry)} for ${describe(key)}`;
  }
  return describe(value);
}

/** Each of the first lists may share no kind with the second. */
const CLASHES = [
  ['holes', ['fixed', 'fragile', 'wild']],
  ['wild', ['fixed', 'fragile', 'inert']],
] as const;

function checkRoles(rules: Rules): void {
  for (const [name, others] of CLASHES) {
    for (const kind of rules[name]) {
      const other = others.find((list) => rules[list].includes(kind));
      if (other) fail('invalid-option', name, `kind ${kind} is in ${other} too`);
    }
  }
  for (const [kind, colour] of Object.entries(rules.colours)) {
    for (const list of ['holes', 'wild', 'inert'] as const) {
      const clash = [Number(kind), colour].find((each) => rules[list].includes(each));
      if (clash) fail('invalid-option', `colours.${kind}`, `kind ${clash} is in ${list}, so it has no colour`);
    }
  }
}
