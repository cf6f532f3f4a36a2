import type { StandardSchemaV1 } from '@standard-schema/spec';
import * as v from 'valibot';
import { describe, type ErrorCode, fail, messageOf, StepcadeError } from './error';
import { printable } from './text';
import { isPromise } from './values';

/**
 * Validates input against a schema, and reports the first fault as the library does its own.
 *
 * @typeParam Output - What the schema produces.
 * @param schema - A synchronous [Standard Schema](https://standardschema.dev), such as one of Valibot, Zod or ArkType.
 *   Its own messages are shown as they are. A Valibot message that names a thing, such as `a number`, completes the
 *   sentence "expected …, got …".
 * @param input - The untrusted value.
 * @param code - The code to throw with.
 * @param at - The path of `input` within something larger, which is put before the path of a fault.
 * @returns The schema's output, with its defaults and transforms applied.
 * @throws {@link StepcadeError} with `code` for invalid input or input that makes the schema throw, and `invalid-argument` for an async schema.
 *
 * @example
 * ```ts
 * import { validate } from 'stepcade/core';
 * import * as v from 'valibot';
 *
 * const options = v.object({ lives: v.optional(v.number('a number'), 3) });
 * console.log(validate(options, {}, 'invalid-option')); // => { lives: 3 }
 * try {
 *   validate(options, { lives: 'many' }, 'invalid-option');
 * } catch (error) {
 *   console.log(`${error}`); // => StepcadeError: Invalid option lives: expected a number, got "many"
 * }
 * ```
 *
 * @category Errors and limits
 */
export function validate<Output>(
  schema: StandardSchemaV1<unknown, Output>,
  input: unknown,
  code: ErrorCode,
  at = '',
): Output {
  const result = check(schema, input);
  if ('value' in result) return result.value as Output;
  return fail(code, pathOf(result.keys, at), result.problem);
}

export const pathOf = (keys: readonly unknown[], at: string): string =>
  keys.reduce<string>((way, key) => way + segment(key), at).replace(/^\./, '');

type Result = { value: unknown } | { keys: readonly unknown[]; problem: string };

const segment = (key: unknown) => (typeof key === 'number' ? `[${key}]` : `.${String(key).slice(0, 40)}`);

/** A library's message may quote the input, however long that is. */
const LONGEST_PROBLEM = 300;

const briefly = (message: string) => printable(message.slice(0, LONGEST_PROBLEM));

/** A schema's later checks often assume what its earlier ones demand, and throw on input that fails those. */
function check(schema: StandardSchemaV1, input: unknown): Result {
  try {
    return isValibot(schema) ? checkByValibot(schema, input) : checkByStandard(schema, input);
  } catch (error) {
    if (error instanceof StepcadeError) throw error;
    return { keys: [], problem: `its schema cannot read ${describe(input)}: ${briefly(messageOf(error))}` };
  }
}

/** Zod also answers with a promise when a check throws. Its own synchronous method tells the two apart. */
function refuseLateAnswer(schema: StandardSchemaV1, input: unknown, answer: PromiseLike<unknown>): never {
  answer.then(undefined, () => {}); // a rejection that nobody hears ends the process
  try {
    (schema as { safeParse?(input: unknown): unknown }).safeParse?.(input);
  } catch (error) {
    if (!messageOf(error).includes('synchronous')) throw error;
  }
  return fail('invalid-argument', 'schema', 'it is async, but rules must answer at once');
}

function checkByStandard(schema: StandardSchemaV1, input: unknown): Result {
  const result = schema['~standard'].validate(input);
  if (isPromise(result)) return refuseLateAnswer(schema, input, result);
  if (!result.issues) return { value: result.value };
  const [{ path = [], message }] = result.issues;
  return {
    keys: Array.from(path, (step) => (typeof step === 'object' ? step.key : step)),
    problem: briefly(message),
  };
}

/** Through its own API, valibot can stop at the first fault, which keeps the refusal of a giant input quick. */
function isValibot(schema: StandardSchemaV1): schema is v.GenericSchema {
  return schema['~standard'].vendor === 'valibot' && !('async' in schema && schema.async);
}

function checkByValibot(schema: v.GenericSchema, input: unknown): Result {
  const result = v.safeParse(schema, input, FIRST_FAULT);
  if (result.success) return { value: result.output };
  const { issue, steps } = deepest(result.issues[0]);
  return { keys: steps.map(({ key }) => key), problem: problemOf(issue) };
}

type Issue = v.BaseIssue<unknown>;

const FIRST_FAULT = {
  abortEarly: true,
  message: (issue: Issue) => `expected ${issue.expected ?? `a valid ${issue.type}`}`,
};

/** A union reports on each of its branches. The one that got furthest is the one that was meant. */
function deepest(issue: Issue): { issue: Issue; steps: v.IssuePathItem[] } {
  const steps = issue.path ?? [];
  const inner = issue.issues?.map(deepest).sort((a, b) => b.steps.length - a.steps.length)[0];
  return inner?.steps.length ? { issue: inner.issue, steps: [...steps, ...inner.steps] } : { issue, steps };
}

function problemOf({ path, type, expected, message, input }: Issue): string {
  const sentence = /^(an?|one of) /.test(message) ? `expected ${message}` : message;
  const isExpectation = sentence.startsWith('expected ');
  if (path?.at(-1)?.origin === 'key' && type.endsWith('object')) {
    if (expected !== 'never') return 'it is missing';
    return sentence.startsWith('expected one of ') ? `unknown name; ${sentence}` : 'unknown name';
  }
  return isExpectation ? `${sentence}, got ${describe(input)}` : briefly(sentence);
}
