import type { StandardSchemaV1 } from '@standard-schema/spec';
import * as v from 'valibot';
import { describe, type ErrorCode, fail } from './error';
import { printable } from './text';

/**
 * Validates input against a schema, and reports the first fault as the library does its own.
 *
 * @typeParam Output - What the schema produces.
 * @param schema - A synchronous [Standard Schema](https://standardschema.dev), such as one of Valibot, Zod or ArkType.
 *   A Valibot schema's own message completes the sentence "expected …, got …".
 * @param input - The untrusted value.
 * @param code - The code to throw with.
 * @param at - The path of `input` within something larger, which is put before the path of a fault.
 * @returns The schema's output, with its defaults and transforms applied.
 * @throws {@link StepcadeError} with `code` for invalid input, and `invalid-argument` for an async schema.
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
  const result = isValibot(schema) ? checkByValibot(schema, input) : checkByStandard(schema, input);
  if ('value' in result) return result.value as Output;
  const path = result.keys.reduce<string>((way, key) => way + segment(key), at);
  return fail(code, path.replace(/^\./, ''), result.problem);
}

type Result = { value: unknown } | { keys: readonly unknown[]; problem: string };

const segment = (key: unknown) => (typeof key === 'number' ? `[${key}]` : `.${String(key).slice(0, 40)}`);

/** A library's message may quote the input, however long that is. */
const LONGEST_PROBLEM = 300;

function checkByStandard(schema: StandardSchemaV1, input: unknown): Result {
  const result = schema['~standard'].validate(input);
  if (result instanceof Promise) fail('invalid-argument', 'schema', 'it is async, but rules must answer at once');
  if (!result.issues) return { value: result.value };
  const [{ path = [], message }] = result.issues;
  return {
    keys: Array.from(path, (step) => (typeof step === 'object' ? step.key : step)),
    problem: printable(message.slice(0, LONGEST_PROBLEM)),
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

const FIRST_FAULT = { abortEarly: true, message: (issue: Issue) => issue.expected ?? `a valid ${issue.type}` };

/** A union reports on each of its branches. The one that got furthest is the one that was meant. */
function deepest(issue: Issue): { issue: Issue; steps: v.IssuePathItem[] } {
  const steps = issue.path ?? [];
  const inner = issue.issues?.map(deepest).sort((a, b) => b.steps.length - a.steps.length)[0];
  return inner?.steps.length ? { issue: inner.issue, steps: [...steps, ...inner.steps] } : { issue, steps };
}

function problemOf(issue: Issue): string {
  if (issue.path?.at(-1)?.origin === 'key' && issue.type.endsWith('object')) {
    if (issue.expected !== 'never') return 'it is missing';
    return issue.message === 'never' ? 'unknown name' : `unknown name; expected one of ${issue.message}`;
  }
  return `expected ${issue.message}, got ${describe(issue.input)}`;
}
