import { describe } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { isValidName, LONGEST_NAME } from '../model/names';
import type { Robot } from '../model/people';
import { filledLines } from './dos-text';

const PARTS = ['name', 'side', 'side sought', 'unwilling words', 'yielding words'];
const SIDES = { M: 'sun', F: 'moon' } as const;
const SEEKS = { S: 'other', B: 'both', G: 'same' } as const;

/**
 * Reads a robot file of five lines: its name; `M` for sun or `F` for moon; `S`, `B` or `G` for seeking the other side,
 * both or the same; what it says when it resists; and what it says on yielding. Letter case, blank lines, stray
 * spaces and DOS line ends change nothing.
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
