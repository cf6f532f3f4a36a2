import type { Json } from '@stepcade/core';
import {
  byteLength,
  canonicalJsonAt,
  flag,
  integer,
  isFault,
  isRecord,
  limitsSchema,
  list,
  object,
  oneOf,
  orFault,
  printable,
  safeInteger,
  scheduleSchema,
  seedSchema,
  text,
  visibleText,
} from '@stepcade/core/internal';
import * as v from 'valibot';
import type { Pattern } from './rules';

const MOST_ENTRIES = 1000;
const MOST_ACTIONS = 100;
const SMALL_BYTES = 1024;

/** The host's data and the patterns of the rules lie no deeper than this in a table. */
const DEPTH = 3;

function isSmallJson(value: unknown): boolean {
  const json = orFault(() => canonicalJsonAt(DEPTH, value));
  return !isFault(json) && byteLength(json) <= SMALL_BYTES;
}

/** Gives a copy, so that a later change to the caller's value does not reach the table. */
const dataSchema = v.pipe(
  v.custom<Json>(isSmallJson, `expected plain JSON of at most ${SMALL_BYTES} bytes`),
  v.transform((value): Json => JSON.parse(canonicalJsonAt(DEPTH, value))),
);

const hasFields = (value: unknown) => isRecord(value) && Object.keys(value).length > 0;

const patternSchema = v.pipe(v.unknown(), dataSchema, v.custom<Pattern>(hasFields, 'an object with some fields'));

const actionSchema = v.union([text(1, 64), patternSchema], "an action's type, or some of its fields");

const A_NAME = 'a name that is not blank and has no control characters';

const storedNameSchema = v.pipe(
  text(1, 64),
  v.check((name) => printable(name) === name && name.trim() !== '', A_NAME),
);

/** Stricter than for a stored one, since a newer Unicode may call more characters invisible. */
const nameSchema = v.pipe(
  storedNameSchema,
  v.check((name) => /\P{M}/u.test(visibleText(name)), A_NAME),
);

export const submissionSchema = object({
  name: nameSchema,
  replay: v.optional(v.unknown()),
  data: v.optional(dataSchema),
  limits: limitsSchema,
  schedule: v.optional(scheduleSchema),
});

const ruleFields = {
  finishedOnly: v.optional(flag()),
  onePerName: v.optional(flag()),
  actions: v.optional(list(actionSchema, 1, MOST_ACTIONS)),
  goal: v.optional(patternSchema),
  rankBy: v.optional(oneOf(['score', 'time'])),
};

export const optionsSchema = object({
  name: nameSchema,
  seed: v.nullable(seedSchema),
  config: v.optional(v.unknown(), {}),
  size: v.optional(integer(1, MOST_ENTRIES), 10),
  ...ruleFields,
  schedule: v.optional(scheduleSchema),
});

export const entrySchema = object({
  name: storedNameSchema,
  score: v.number('a number'),
  ticks: v.exactOptional(safeInteger()),
  unfinished: v.exactOptional(v.literal(true)),
  data: v.exactOptional(dataSchema),
  rulesVersion: safeInteger(),
  replay: v.unknown(),
});

/** The entries are checked one by one, so that a damaged one can be left out. */
export const tableSchema = object({
  format: v.literal(1),
  name: storedNameSchema,
  engine: v.string('expected text'),
  config: v.unknown(),
  seed: v.nullable(seedSchema),
  size: integer(1, MOST_ENTRIES),
  ...ruleFields,
  ownSchedule: v.optional(flag()),
  rulesVersion: v.optional(safeInteger()),
  finishedFirst: v.optional(flag()),
  entries: list(v.unknown(), 0, MOST_ENTRIES),
});
