import { tooLarge } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { LONGEST_BAN, MOST_BANS } from '../model/people';
import { filledLines } from './dos-text';

/** Reads a ban list, which has one entry a line. Blank lines, stray spaces and DOS line ends change nothing. */
export function parseBanList(text: string): string[] {
  const lines = filledLines(text, 'ban list');
  if (lines.length > MOST_BANS) tooLarge(`The ban list has more than the limit of ${MOST_BANS} entries`);
  const long = lines.find((line) => line.text.length > LONGEST_BAN);
  if (long) fail('invalid-file', `line ${long.number}`, `it is longer than ${LONGEST_BAN} characters`, 'ban list');
  return lines.map((line) => line.text);
}
