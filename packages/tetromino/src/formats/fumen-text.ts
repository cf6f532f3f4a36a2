// Finds a fumen in whatever it was pasted with: a link, line wraps, or the rest of a sentence.
import { describe, requireText } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { findPages, type Pages } from './fumen-pages';

const LONGEST = 20_000;

/** The field's size in each version, with its garbage row. */
const CELLS: Readonly<Record<string, number>> = { 110: 220, 115: 240 };

/** What a link escapes: `@`, `+`, `/`, `?`, spaces and line ends. */
const ESCAPES = /%(?:40|2B|2F|3F|20|0A|0D)/gi;

/** The version, the data with any gaps in it, and the character that ends those. */
const FUMEN = /[vmd](11[05])@([A-Za-z0-9+/?\s]*)([^&#]?)/i;

/** One way to take the gaps in the data. */
interface Reading extends Pages {
  readonly digits: string;
  /** The last place where a page and a word both end, so that all before is a whole fumen. 0 if there is none. */
  readonly end: number;
  /** Whether a page ends where the last word does. */
  readonly isWhole: boolean;
}

export const failFumen = (problem: string): never => fail('invalid-file', '', problem, 'fumen');

/** The fumen in `text`, up to a page or to its end. */
export function pagesIn(text: string, count = Infinity): string {
  requireText(text, 'text', 'fumen', LONGEST);
  const unescaped = text.replace(ESCAPES, (code) => decodeURIComponent(code));
  const [, version, body, stray] = FUMEN.exec(unescaped) ?? failFumen('expected v115@ or v110@ and its data');

  // A space is a `+` that went through a query string, or else a gap. Only one of the two is likely to give valid pages.
  const data = body.replaceAll('?', '').trimEnd();
  const asGaps = read(data, '', CELLS[version]);
  const asPluses = read(data, '+', CELLS[version]);
  const valid = [asGaps, asPluses].filter(({ end }) => end > 0);
  if (valid.length === 0) failFumen(faultOf(reach(asPluses) > reach(asGaps) ? asPluses : asGaps, stray));
  const whole = valid.filter(({ isWhole }) => isWhole);
  const readings = whole.length > 0 ? whole : valid;
  const [pages, other = pages] = readings.map(({ digits, ends, end }) =>
    digits.slice(0, Math.min(end, ends[count - 1] ?? end)),
  );
  if (pages !== other) failFumen('a space in its data may be a "+" or a gap; put the "+" back, or remove the space');
  return `v${version}@${pages}`;
}

/** White space that holds a line end or a tab is always a gap. */
function read(data: string, space: '' | '+', cells: number): Reading {
  const wordEnds = new Set<number>();
  let digits = '';
  for (const [, gap, word] of data.matchAll(/(\s*)(\S+)/g)) {
    if (/^ +$/.test(gap)) digits += space.repeat(gap.length);
    digits += word;
    wordEnds.add(digits.length);
  }
  const pages = findPages(digits, cells);
  const end = pages.ends.filter((at) => wordEnds.has(at)).at(-1) ?? 0;
  return { ...pages, digits, end, isWhole: pages.ends.includes(digits.length) };
}

const reach = ({ damagedAt = Infinity }: Reading) => damagedAt;

function faultOf({ digits, ends, damagedAt }: Reading, stray: string): string {
  const page = `page ${ends.length + 1}`;
  if (damagedAt !== undefined) return `${page} is damaged at character ${damagedAt + 1} of its data`;
  if (stray) return `${describe(stray)} at character ${digits.length + 1} of its data is not part of the format`;
  return digits === '' ? 'it is cut short: there is no data after the "@"' : `it is cut short in ${page}`;
}
