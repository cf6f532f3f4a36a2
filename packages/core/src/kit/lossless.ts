// Saves and replays store what a game's schemas give, and are read by those schemas again. So a schema that leaves out
// a field, or changes its own output, would silently change the game.
import type { StandardSchemaV1 } from '@standard-schema/spec';
import { describe, type ErrorCode, fail, isFault, orFault } from '../error';
import { pathOf, validate } from '../validate';
import { isContainer } from '../values';

interface Change {
  readonly keys: readonly (string | number)[];
  readonly from: unknown;
  readonly to: unknown;
}

/** The first value in `from` that `to` lacks or has otherwise, and for which `counts` holds. `to` may have more. */
function firstChange(from: unknown, to: unknown, counts: (to: unknown) => boolean = () => true): Change | null {
  if (from === to || from === undefined) return null;
  if (!isContainer(from) || !isContainer(to)) return counts(to) ? { keys: [], from, to } : null;
  for (const key of Object.keys(from)) {
    const change = firstChange(from[key], to[key], counts);
    if (change) return { ...change, keys: [Array.isArray(from) ? Number(key) : key, ...change.keys] };
  }
  return null;
}

/** Validates what a caller wrote, and refuses a name that a lenient schema passed over. */
export function validateEveryName<Output>(
  schema: StandardSchemaV1<unknown, Output>,
  input: unknown,
  code: ErrorCode,
  at = '',
): Output {
  const output = validate(schema, input, code, at);
  const dropped = firstChange(input, output, (to) => to === undefined);
  if (typeof dropped?.keys.at(-1) === 'string') fail(code, pathOf(dropped.keys, at), 'unknown name');
  return output;
}

/** Throws unless `read` gives back all of a value as it is. `part` is the member of the definition that is at fault. */
export function requireKept(value: unknown, read: (value: unknown) => unknown, part: string, at = ''): void {
  const again = orFault(() => read(value));
  if (isFault(again)) fail('invalid-argument', part, `the schema must take its own output unchanged. ${again.message}`);
  requireSame(value, again, part, at);
}

export function requireSame(stored: unknown, loaded: unknown, part: string, at = ''): void {
  const change = firstChange(stored, loaded);
  if (!change) return;
  const name = pathOf(change.keys, at);
  const problem =
    change.to === undefined
      ? `the schema leaves out ${name}, which would be lost on loading`
      : `the schema of ${name} must take its own output unchanged, but makes ${describe(change.to)} of ${describe(change.from)}`;
  fail('invalid-argument', part, problem);
}
