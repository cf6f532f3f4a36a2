import { printable } from './text';

/**
 * What a {@link StepcadeError} is about.
 *
 * | Code | The fault |
 * | --- | --- |
 * | `invalid-action` | An action of an unknown type, or with a bad field |
 * | `invalid-argument` | A bad argument or option of a library function |
 * | `invalid-file` | A damaged document, such as a leaderboard or a map |
 * | `invalid-json` | Text that is not JSON |
 * | `invalid-option` | An unknown or bad option of a game or a search |
 * | `invalid-replay` | A malformed replay |
 * | `invalid-seed` | A seed that is neither a safe integer nor a string |
 * | `invalid-state` | A damaged save, or something else in place of a state |
 * | `too-large` | Input past a stated limit, such as one of the {@link Limits} |
 * | `unsupported` | A document of another game, or of an unknown version |
 *
 * @category Errors and limits
 */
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

/**
 * The error for malformed input. An illegal move is no error: {@link Engine.step} rejects it with a reason. Branch on
 * `code` and `path`, and show `message` to people.
 *
 * @example
 * ```ts
 * import { StepcadeError } from 'stepcade/core';
 * import { tetromino } from 'stepcade/tetromino';
 *
 * try {
 *   tetromino.init(42, { level: 11 });
 * } catch (error) {
 *   if (!(error instanceof StepcadeError)) throw error;
 *   console.log(error.code, error.path); // => invalid-option level
 *   console.log(error.message); // => Invalid option level: expected an integer from 1 to 10, got 11
 * }
 * ```
 *
 * @category Errors and limits
 */
export class StepcadeError extends Error {
  /** The error's name in stack traces. */
  override readonly name = 'StepcadeError';
  /** What kind of input was at fault. */
  readonly code: ErrorCode;
  /** The path of the faulty field, such as `rules.shapes[2].rows`. Empty if the whole input is at fault. */
  readonly path: string;

  /**
   * Makes an error. {@link kit.fail | fail} words and throws one for you.
   *
   * @param code - What kind of input was at fault.
   * @param message - What was wrong, for people.
   * @param path - The path of the faulty field, if there is one.
   */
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
 * Throws a {@link core.StepcadeError | StepcadeError} that is worded as the library's own are. Call it in
 * {@link Definition.resolve}, for options that do not go together.
 *
 * @param code - What kind of input is at fault.
 * @param path - The path of the faulty field, or `''` for the whole input.
 * @param problem - What is wrong with it.
 * @param subject - What the message calls the input. By default it is the code without `invalid-`.
 * @returns It never does, so TypeScript narrows types after a call.
 * @throws Always, with that `code` and `path`.
 *
 * @example
 * ```ts
 * import { fail } from 'stepcade/kit';
 *
 * try {
 *   fail('invalid-option', 'mines', 'there are more than the board has cells');
 * } catch (error) {
 *   console.log(`${error}`); // => StepcadeError: Invalid option mines: there are more than the board has cells
 * }
 * ```
 *
 * @category Validation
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

/** What `read` gives, or else what it found wrong with its input. Any other error is a slip in the program, and goes on. */
export function orFault<Value>(read: () => Value): Value | StepcadeError {
  try {
    return read();
  } catch (error) {
    if (error instanceof StepcadeError) return error;
    throw error;
  }
}

export const isFault = (value: unknown): value is StepcadeError => value instanceof StepcadeError;
