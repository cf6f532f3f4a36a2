// The pieces that Stepcade's schemas are made of. Each one's message says what is expected.
// A range is one `check`, which is faster and smaller than valibot's test for each end. `metadata` tells JSON Schemas.
import * as v from 'valibot';

export function integer(min: number, max: number) {
  const expected = max === Number.MAX_SAFE_INTEGER ? `an integer from ${min} up` : `an integer from ${min} to ${max}`;
  return v.pipe(
    v.number(expected),
    v.check((value) => Number.isInteger(value) && value >= min && value <= max, expected),
    v.metadata({ type: 'integer', minimum: min, maximum: max }),
    v.transform((value) => value + 0), // -0 becomes 0
  );
}

/** A count or a score: any integer from `min` up that is exact. */
export const safeInteger = (min = 0) => integer(min, Number.MAX_SAFE_INTEGER);

export const flag = () => v.boolean('expected true or false');

export function text(min: number, max: number) {
  const expected = `expected text of ${min} to ${max} characters`;
  return v.pipe(
    v.string(expected),
    v.check(({ length }) => length >= min && length <= max, expected),
    v.metadata({ minLength: min, maxLength: max }),
  );
}

export const oneOf = <const Choices extends readonly string[]>(choices: Choices) =>
  v.picklist(choices, `one of ${choices.join(', ')}`);

/** A list whose length is checked before its items are, so that a giant one is refused at once. */
export function list<Item extends v.GenericSchema>(item: Item, min: number, max: number) {
  const expected = `a list of ${min === max ? min : `${min} to ${max}`} items`;
  const items = v.pipe(
    v.array(item, expected),
    v.check(({ length }) => length >= min, expected),
    v.metadata({ minItems: min, maxItems: max }),
  );
  return guarded(items, (input) => Array.isArray(input) && input.length <= max, expected);
}

/** An object with these keys and no others. */
export function object<const Entries extends v.ObjectEntries>(
  entries: Entries,
): Guarded<v.StrictObjectSchema<Entries, undefined>> {
  const keys = Object.keys(entries).join(', ');
  const fields = v.strictObject(entries, (issue) => (issue.expected === 'never' ? `one of ${keys}` : 'an object'));
  // valibot takes a list for an object, and a Map for an empty one.
  return guarded(fields, (input) => !Array.isArray(input) && !(input instanceof Map), 'an object');
}

type Guarded<Schema extends v.GenericSchema> = v.GenericSchema<v.InferInput<Schema>, v.InferOutput<Schema>>;

/** A schema that input reaches only if it passes a test first. */
const guarded = <Schema extends v.GenericSchema>(schema: Schema, test: (input: unknown) => boolean, expected: string) =>
  v.pipe(v.custom(test, expected), schema) as Guarded<Schema>;

export const seedSchema = v.union([safeInteger(Number.MIN_SAFE_INTEGER), v.string()], 'a safe integer or text');

/** A SHA-256 hash or a stream's key. */
export const keySchema = v.pipe(
  v.string('expected 64 hex digits'),
  v.regex(/^[0-9a-f]{64}$/, 'expected 64 hex digits'),
);

const BOT_FORM = 'a bot, of the form () => (view, legal, random) => action';

/** A bot takes no arguments. Whoever wrote some has given the choosing function itself. */
export const botSchema = v.pipe(
  v.function(BOT_FORM),
  v.check((bot) => bot.length === 0, BOT_FORM),
);

export const scheduleSchema = object({ next: v.function('a function'), player: v.optional(v.string('expected text')) });

export const scheduleOrAny = v.lazy((input) => (input === 'any' ? v.literal('any') : scheduleSchema));
