import { tooLarge } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { LONGEST_BAN, MOST_BANS } from '../model/people';
import { filledLines } from './dos-text';

/**
 * Reads a file of words that no alias may contain, one a line. Blank lines, stray spaces and DOS line ends are ignored.
 *
 * @param text - The file's text: up to 1,000,000 characters, and 10,000 entries of up to 200 each.
 * @returns The entries, for {@link FantasyLandOptions.banList}.
 * @throws `invalid-file`, if an entry is too long or the text has a NUL; `too-large`, if the file is too long or has
 * too many entries; `invalid-argument`, if `text` is not a string.
 *
 * @example
 * ```ts
 * import { fantasyLand, parseBanList } from 'stepcade/fantasy-land';
 *
 * const banList = parseBanList('sysop\r\nadmin\r\n');
 * const world = fantasyLand.init('a long secret seed', { banList });
 * const step = fantasyLand.step(world, { type: 'join', player: 'ann', alias: 'The SysOp' });
 * if (!step.ok) console.log(step.reason); // => name-banned
 * ```
 *
 * @category BBS files
 */
export function parseBanList(text: string): string[] {
  const lines = filledLines(text, 'ban list');
  if (lines.length > MOST_BANS) tooLarge(`The ban list has more than the limit of ${MOST_BANS} entries`);
  const long = lines.find((line) => line.text.length > LONGEST_BAN);
  if (long) fail('invalid-file', `line ${long.number}`, `it is longer than ${LONGEST_BAN} characters`, 'ban list');
  return lines.map((line) => line.text);
}
