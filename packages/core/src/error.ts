import { printable } from './text';

/** What kind of input was at fault. */
export type ErrorCode =
  | 'invalid-action'
  | 'invalid-argument'
  | 'invalid-file'
  | 'invalid-json'
  | 'invalid-option'
  | 'invalid-replay'
  | 'invalid-seed'
  | 'invalid-state'
  | 'too-large'
  | 'unsupported';

const BRAND = Symbol.for('stepcade.error');

/** Thrown for malformed input, and for nothing else. */
export class StepcadeError extends Error {
  override readonly name = 'StepcadeError';
  /** What kind of input was at fault. */
  readonly code: ErrorCode;
  /** The way to the faulty field, such as `rules.shapes[2].rows`. Empty if the whole input is at fault. */
  readonly path: string;

  constructor(code: ErrorCode, message: string, path = '') {
    super(message);
    this.code = code;
    this.path = path;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Makes `instanceof` hold across copies of this class, as when a program mixes `import` and `require`. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return typeof value === 'object' && value !== null && BRAND in value;
  }
}

/**
 * Throws a {@link StepcadeError} that reads like "Invalid option level: expected an integer from 1 to 10, got 11".
 *
 * @param path - The way to the faulty field, or `''` if the whole input is at fault.
 * @param problem - What is wrong with it.
 * @param subject - What the message calls the input. By default the code names it.
 *
 * @example
 * ```ts
 * import { fail } from 'stepcade/kit';
 *
 * try {
 *   fail('invalid-option', 'mines', 'there are more than the board has cells');
 * } catch (error) {
 *   console.log(`${error}`); // StepcadeError: Invalid option mines: there are more than the board has cells
 * }
 * ```
 */
export function fail(code: ErrorCode, path: string, problem: string, subject = code.replace('invalid-', '')): never {
  const isNamed = code === 'invalid-option' || code === 'invalid-argument';
  const link = isNamed ? ' ' : ' at ';
  const place = path === '' ? '' : link + path;
  throw new StepcadeError(code, `Invalid ${subject}${printable(place)}: ${problem}`, path);
}

/** Throws for input that is past a stated limit. */
export function tooLarge(message: string, path = ''): never {
  throw new StepcadeError('too-large', message, path);
}

/** Names a value in a message: briefly, and with nothing that a terminal would obey. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return `"${printable(value.length > 40 ? `${value.slice(0, 40)}…` : value)}"`;
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value !== 'object' || value === null) return value === undefined ? 'nothing' : String(value);
  if (value instanceof Promise) return 'a promise';
  if (value instanceof Map) return 'a Map';
  return Array.isArray(value) ? `a list of ${value.length}` : 'an object';
}

/** The message of whatever was thrown. */
export const messageOf = (thrown: unknown): string => (thrown instanceof Error ? thrown.message : describe(thrown));
