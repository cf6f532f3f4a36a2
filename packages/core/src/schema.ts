// The pieces that Stepcade's schemas are made of. Each one's message completes the sentence "expected …".
import * as v from 'valibot';

export function integer(min: number, max: number) {
  const expected = max === Number.MAX_SAFE_INTEGER ? `an integer from ${min} up` : `an integer from ${min} to ${max}`;
  return v.pipe(
    v.number(expected),
    v.integer(expected),
    v.minValue(min, expected),
    v.maxValue(max, expected),
    v.transform((value) => value + 0), // -0 becomes 0
  );
}

/** A count or a score: as large as is exact. */
export const total = (min = 0) => integer(min, Number.MAX_SAFE_INTEGER);

export const flag = () => v.boolean('true or false');

export function text(min: number, max: number) {
  const expected = `text of ${min} to ${max} characters`;
  return v.pipe(v.string(expected), v.minLength(min, expected), v.maxLength(max, expected));
}

export const oneOf = <const Choices extends readonly string[]>(choices: Choices) =>
  v.picklist(choices, `one of ${choices.join(', ')}`);

/** A list whose length is checked before its items are, so that a giant one is refused at once. */
export function list<Item extends v.GenericSchema>(item: Item, min: number, max: number) {
  const expected = `a list of ${min === max ? min : `${min} to ${max}`} items`;
  const length = v.pipe(v.array(v.unknown(), expected), v.minLength(min, expected), v.maxLength(max, expected));
  const whole = v.pipe(v.array(item, expected), v.minLength(min, expected), v.maxLength(max, expected));
  return guarded(whole, (input) => Array.isArray(input) && input.length > max, length);
}

/** An object with these keys and no others. */
export function object<const Entries extends v.ObjectEntries>(entries: Entries) {
  const keys = Object.keys(entries).join(', ');
  const schema = v.strictObject(entries, (issue) => (issue.expected === 'never' ? keys : 'an object'));
  return guarded(schema, Array.isArray, v.never('an object')); // valibot takes a list for an object
}

/** The schema, but for input that is `suspect`, which `refusal` turns away. */
function guarded<Schema extends v.GenericSchema>(
  schema: Schema,
  suspect: (input: unknown) => boolean,
  refusal: v.GenericSchema,
): Schema {
  const run: v.GenericSchema['~run'] = (dataset, config) =>
    (suspect(dataset.value) ? refusal : schema)['~run'](dataset, config);
  return { ...schema, '~run': run };
}

export const seedSchema = v.union([total(Number.MIN_SAFE_INTEGER), v.string()], 'a safe integer or text');

/** A SHA-256 hash or a stream's key. */
export const keySchema = v.pipe(v.string('64 hex digits'), v.regex(/^[0-9a-f]{64}$/, '64 hex digits'));

/** How far a stream has been read. The bound leaves room to go on counting exactly. */
export const positionSchema = integer(0, 1e15);

const BOT_FORM = 'a bot, of the form () => (view, legal, random) => action';

/** A bot takes no arguments. Whoever wrote some has given the choosing function itself. */
export const botSchema = v.pipe(
  v.function(BOT_FORM),
  v.check((bot) => bot.length === 0, BOT_FORM),
);
