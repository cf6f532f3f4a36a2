import { describe } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { isValidName, LONGEST_NAME } from '../model/names';
import type { Robot } from '../model/people';
import { filledLines } from './dos-text';

const PARTS = ['name', 'side', 'side sought', 'unwilling words', 'yielding words'];
const SIDES = { M: 'sun', F: 'moon' } as const;
const SEEKS = { S: 'other', B: 'both', G: 'same' } as const;

/**
 * Reads a robot file, which describes one non-player character in five lines of up to 45 characters.
 *
 * 1. Its name.
 * 2. Its side: `M` for sun, or `F` for moon.
 * 3. The side that it seeks: `S` for the other, `B` for both, or `G` for the same.
 * 4. What it says when it resists.
 * 5. What it says when it yields.
 *
 * The letters may be in either case. Blank lines, stray spaces and DOS line ends are ignored.
 *
 * @param text - The file's text.
 * @returns The robot, for {@link FantasyLandOptions.robots} or the `robots` action.
 * @throws `invalid-file`, with the line at fault; `too-large`, past 1,000,000 characters; `invalid-argument`, if `text`
 * is not a string.
 *
 * @example
 * ```ts
 * import { parseRobot } from 'stepcade/fantasy-land';
 *
 * const lines = ['Tin Heron', 'F', 'B', 'Not today.', 'Well fished.'];
 * const { name, side, seeks } = parseRobot(lines.join('\r\n'));
 * console.log(name, side, seeks); // => Tin Heron moon both
 * ```
 *
 * @category BBS files
 */
export function parseRobot(text: string): Robot {
  const lines = filledLines(text, 'robot file');
  const failFile = (line: number, problem: string) => fail('invalid-file', `line ${line}`, problem, 'robot file');
  if (lines.length > PARTS.length) failFile(lines[PARTS.length].number, 'expected only five lines');
  const lineFor = (part: number) =>
    lines[part] ?? failFile((lines.at(-1)?.number ?? 0) + 1, `the file ends before the ${PARTS[part]}`);

  const words = (part: number) => {
    const line = lineFor(part);
    const said = line.text.replaceAll('\t', ' ');
    return isValidName(said)
      ? said
      : failFile(line.number, `the ${PARTS[part]} may have ${LONGEST_NAME} characters, and no control characters`);
  };
  const letter = <Meaning>(part: number, meanings: Readonly<Record<string, Meaning>>) => {
    const line = lineFor(part);
    const expected = `expected one of ${Object.keys(meanings).join(', ')} for the ${PARTS[part]}, got ${describe(line.text)}`;
    return meanings[line.text.toUpperCase()] ?? failFile(line.number, expected);
  };
  return { name: words(0), side: letter(1, SIDES), seeks: letter(2, SEEKS), unwilling: words(3), willing: words(4) };
}
