import { describe, linesOf, tooLarge } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';

const LONGEST_FILE = 1_000_000;

/** The lines of a file that hold something, trimmed, each with its number. */
export function filledLines(text: string, subject: string): { readonly number: number; readonly text: string }[] {
  if (typeof text !== 'string') fail('invalid-argument', 'text', `expected text, got ${describe(text)}`);
  if (text.length > LONGEST_FILE) tooLarge(`The ${subject} is longer than the limit of ${LONGEST_FILE} characters`);
  const lines = linesOf(text);
  if (lines.some((line) => line.includes('\0')))
    fail('invalid-file', '', 'it holds NUL characters; was it saved as UTF-16?', subject);
  return lines.map((line, at) => ({ number: at + 1, text: line.trim() })).filter((line) => line.text !== '');
}
