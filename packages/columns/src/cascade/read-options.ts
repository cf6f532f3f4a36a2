import { validate } from '@stepcade/core';
import { flag, isRecord, object, oneOf, safeInteger } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { type CascadeOptions, DEFAULT_RULES, type Rules } from './options';

export const DEFAULTS: Rules = {
  ...DEFAULT_RULES,
  holes: [],
  fixed: [],
  slide: false,
  colours: {},
  wild: [],
  merge: false,
  boards: false,
  joined: {},
};

export const isKind = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 1;

const kinds = v.optional(v.array(safeInteger(1), 'a list of kinds'));
const kindName = v.pipe(v.string(), v.regex(/^[1-9]\d*$/, 'an integer from 1 up'));
const colouring = v.pipe(v.custom(isRecord, 'a colour for each kind'), v.record(kindName, safeInteger(1)));
const half = object({ side: oneOf(['left', 'right', 'up', 'down']), single: safeInteger(1) });
const joining = v.pipe(v.custom(isRecord, 'a side and a single for each kind'), v.record(kindName, half));

const optionsSchema = object({
  match: v.optional(oneOf(['lines', 'groups'])),
  directions: v.optional(v.array(oneOf(DEFAULT_RULES.directions), 'a list of directions')),
  minimum: v.optional(safeInteger(2)),
  inert: kinds,
  fragile: kinds,
  hiddenRows: v.optional(safeInteger()),
  falls: v.optional(flag()),
  boards: v.optional(flag()),
  joined: v.optional(joining),
  holes: kinds,
  fixed: kinds,
  slide: v.optional(flag()),
  colours: v.optional(colouring),
  wild: kinds,
  merge: v.optional(flag()),
  refill: v.optional(v.function('a function')),
  onWave: v.optional(v.function('a function')),
  maxWaves: v.optional(safeInteger()),
} satisfies Record<keyof CascadeOptions, unknown>);

export function readOptions(options: CascadeOptions | undefined): Rules {
  if (options === undefined) return DEFAULTS;
  const rules = { ...DEFAULTS };
  for (const [name, value] of Object.entries(validate(optionsSchema, options, 'invalid-option'))) {
    if (value !== undefined) Reflect.set(rules, name, value);
  }
  if (rules.match === 'groups' && options.directions) fail('invalid-option', 'directions', 'groups have no directions');
  checkRoles(rules);
  checkHalves(rules);
  return rules;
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

function checkHalves({ joined, holes, fixed, slide }: Rules): void {
  for (const [name, { single }] of Object.entries(joined)) {
    const refuse = (problem: string) => fail('invalid-option', `joined.${name}`, problem);
    if (slide) refuse('pairs cannot slide');
    if ([...holes, ...fixed].includes(Number(name))) refuse('a half must be able to fall');
    if (holes.includes(single) || single in joined) refuse(`its single, ${single}, is a hole or a half`);
  }
}
