// Finds lines four cells at a time. Colours are random, so a plain scan spends its time on branches that the processor
// guessed wrong. Here each cell is a byte, four make a word, and a byte's top bit says whether a line may begin there.
// A yes can be wrong, since carries cross bytes and kinds above 255 look alike, so each is checked. A no never is.
import { type Block, blockAt, type Grid, indexOf } from './grid';
import { canMatch, firstInPlay, type Match } from './matches';
import { DEFAULT_RULES, type MatchRules } from './options';

/** Enough for the largest grid. No search leaves anything here that a later one needs. */
const bytes = new Uint8ClampedArray(0x20000);
const words = new DataView(bytes.buffer);

const ONES = 0x01010101;

/** Right, down, down to the right and down to the left. */
const WAYS = ['horizontal', 'vertical', 'diagonal', 'diagonal'] as const;
const ACROSS = [1, 0, 1, -1];

const wordAt = (at: number) => words.getInt32(at, true);

/** Which of four bytes are not 0. */
const nonZero = (word: number) => (word + 0x7f7f7f7f) | word;

/** Which of the four cells in the word at `at` are the same as the next one, and as the one `last` steps on. */
function startsAt(word: number, at: number, step: number, last: number): number {
  const differences = (word ^ wordAt(at + step)) | (word ^ wordAt(at + last * step));
  return (differences - ONES) & ~differences;
}

/** Each maximal run that is long enough, in the reading order of its first cell. None may begin below row `bottom`. */
export function findLines(grid: Grid, rules: MatchRules, bottom: number): Match[] {
  const down = grid.width + 1;
  const last = Math.min(rules.minimum, 3) - 1;
  // A board can be full of one inert kind, so the scan passes over it. `addRun` sees to any others.
  const inertWord = rules.inert[0] < 0xff ? rules.inert[0] * ONES : 0;
  const matches: Match[] = [];
  bytes.set(grid.cells);
  for (let at = firstInPlay(grid, rules), end = indexOf(grid, 0, bottom + 1); at < end; at += 4) {
    const word = wordAt(at);
    const blocks = nonZero(word) & nonZero(word ^ inertWord) & (ONES << 7);
    const right = blocks & startsAt(word, at, 1, last);
    const below = blocks & startsAt(word, at, down, last);
    const belowRight = blocks & startsAt(word, at, down + 1, last);
    const belowLeft = blocks & startsAt(word, at, down - 1, last);
    // Each way gets one of a byte's four high bits.
    let found = (right >>> 3) | (below >>> 2) | (belowRight >>> 1) | belowLeft;
    for (; found !== 0; found &= found - 1) {
      const bit = 31 - Math.clz32(found & -found);
      addRun(matches, grid, rules, at + (bit >> 3), bit & 3);
    }
  }
  return matches;
}

/** Adds the run that leads this way from `start`, unless it began earlier or does not count. */
function addRun(matches: Match[], grid: Grid, rules: MatchRules, start: number, way: number): void {
  const { cells } = grid;
  const kind = cells[start];
  const step = Math.min(way, 1) * (grid.width + 1) + ACROSS[way];
  if (!kind || (start - step >= firstInPlay(grid, rules) && cells[start - step] === kind)) return;
  let length = 1;
  while (cells[start + length * step] === kind) length++;
  if (length < rules.minimum || !canMatch(rules, kind)) return;
  const takesAllWays = rules.directions === DEFAULT_RULES.directions;
  if (!takesAllWays && !rules.directions.includes(WAYS[way])) return;
  const run = new Array<Block>(length);
  for (let at = 0; at < length; at++) run[at] = blockAt(grid, start + at * step);
  matches.push({ kind, cells: run });
}
