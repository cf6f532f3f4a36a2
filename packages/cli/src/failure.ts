import { getSystemErrorMap } from 'node:util';
import { StepcadeError } from '@stepcade/core';
import { messageOf, printable } from '@stepcade/core/internal';
import { escapeControls } from './terminal/output';

/** Ends the command with one line about something that the user can put right. */
export function failCommand(message: string): never {
  throw new StepcadeError('invalid-argument', message);
}

/** What went wrong, in the system's words if it came from the system: "no such file or directory". */
export function causeOf(error: unknown): string {
  const { errno } = (error ?? {}) as NodeJS.ErrnoException;
  return (errno !== undefined && getSystemErrorMap().get(errno)?.[1]) || messageOf(error);
}

export const hasCode = (error: unknown, ...codes: string[]): boolean =>
  codes.includes((error as NodeJS.ErrnoException | null)?.code ?? '');

/** Runs something, and says what it was for if the input or the system is at fault. */
export function attempt<Result>(purpose: string, run: () => Result): Result {
  try {
    return run();
  } catch (error) {
    return failAttempt(purpose, error);
  }
}

/** Throws an error again, with what was being done if the input or the system is at fault. */
export function failAttempt(purpose: string, error: unknown): never {
  if (!isExpected(error)) throw error;
  throw new StepcadeError(
    error instanceof StepcadeError ? error.code : 'invalid-file',
    `${purpose}: ${causeOf(error)}`,
  );
}

const isExpected = (error: unknown) => error instanceof StepcadeError || (error instanceof Error && 'code' in error);

/** Only a fault in the program itself gets a stack trace. */
export function reportFailure(error: unknown): void {
  const text = isExpected(error) || !(error instanceof Error) ? printable(messageOf(error)) : error.stack;
  process.stderr.write(escapeControls(`error: ${text}\n`));
  process.exitCode = 1;
}
