import * as v from 'valibot';
import { describe, type ErrorCode, fail } from './error';

/**
 * Checks input against a [valibot](https://valibot.dev) schema and returns its output. The first fault is thrown as a
 * {@link StepcadeError} with the given code, so that an engine of your own can fail as the built-in ones do.
 * A schema's own message completes the sentence "expected …, got …".
 *
 * @param at - The path of `input` within something larger.
 */
export function validate<Output>(
  schema: v.GenericSchema<unknown, Output>,
  input: unknown,
  code: ErrorCode,
  at = '',
): Output {
  const result = v.safeParse(schema, input, FIRST_FAULT);
  if (result.success) return result.output;
  const { issue, steps } = deepest(result.issues[0]);
  const path = steps.reduce((way, { key }) => way + segment(key), at).replace(/^\./, '');
  return fail(code, path, problemOf(issue));
}

type Issue = v.BaseIssue<unknown>;

const FIRST_FAULT = { abortEarly: true, message: (issue: Issue) => issue.expected ?? `a valid ${issue.type}` };

/** A union reports on each of its branches. The one that got furthest is the one that was meant. */
function deepest(issue: Issue): { issue: Issue; steps: v.IssuePathItem[] } {
  const steps = issue.path ?? [];
  const inner = issue.issues?.map(deepest).sort((a, b) => b.steps.length - a.steps.length)[0];
  return inner?.steps.length ? { issue: inner.issue, steps: [...steps, ...inner.steps] } : { issue, steps };
}

const segment = (key: unknown) => (typeof key === 'number' ? `[${key}]` : `.${String(key).slice(0, 40)}`);

function problemOf(issue: Issue): string {
  if (issue.path?.at(-1)?.origin === 'key' && issue.type.endsWith('object')) {
    if (issue.expected !== 'never') return 'it is missing';
    return issue.message === 'never' ? 'unknown name' : `unknown name; expected one of ${issue.message}`;
  }
  return `expected ${issue.message}, got ${describe(issue.input)}`;
}
