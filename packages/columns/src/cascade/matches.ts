import { type Block, blockAt, type Grid, indexOf } from './grid';
import type { MatchRules } from './options';

/**
 * A whole line or group of one colour. A block where lines cross is in each, unless the option `merge` joins them.
 *
 * @category Cascade results
 */
export interface Match {
  /** Its colour, which is the kind of its blocks unless `colours` or `wild` says otherwise. */
  readonly kind: number;
  /** Its blocks, each with its own kind. Their number tells a match of four or five from one of three. */
  readonly cells: readonly Block[];
}

/** Most games have neither list, and `includes` takes a while even on an empty one. */
export const canMatch = ({ inert, fragile }: MatchRules, kind: number): boolean =>
  inert.length + fragile.length === 0 || (!inert.includes(kind) && !fragile.includes(kind));

/** The index of the first cell below the hidden rows. */
export const firstInPlay = (grid: Grid, rules: MatchRules): number => rules.hiddenRows * (grid.width + 1);

/** How far it is in the grid from a cell to each of its side neighbours. */
export const sideSteps = ({ width }: Grid): number[] => [-width - 1, -1, 1, width + 1];

/** Each group that is large enough, in the reading order of its first cell. */
export function findGroups(grid: Grid, rules: MatchRules): Match[] {
  const first = firstInPlay(grid, rules);
  const steps = sideSteps(grid);
  const unseen = grid.cells.slice();
  const matches: Match[] = [];
  for (let start = first; start < unseen.length; start++) {
    const kind = unseen[start];
    if (kind === 0 || !canMatch(rules, kind)) continue;
    const group = [start];
    unseen[start] = 0;
    for (const at of group) {
      for (const step of steps) {
        if (at + step < first || unseen[at + step] !== kind) continue;
        unseen[at + step] = 0;
        group.push(at + step);
      }
    }
    if (group.length >= rules.minimum) matches.push({ kind, cells: group.map((at) => blockAt(grid, at)) });
  }
  return matches;
}

/** Joins the lines of one colour that share a block. Each match then has its blocks once, in reading order. */
export function mergeMatches(grid: Grid, lines: readonly Match[]): Match[] {
  const placeOf = ({ x, y }: Block) => indexOf(grid, x, y);
  const linesAt = grid.cells.map((): Match[] => []);
  for (const line of lines) {
    for (const block of line.cells) linesAt[placeOf(block)].push(line);
  }
  const unmerged = new Set(lines);
  const merged: Match[] = [];
  for (const first of unmerged) {
    unmerged.delete(first);
    const joined = [first];
    const blocks = new Map<number, Block>();
    for (const line of joined) {
      for (const block of line.cells) {
        if (blocks.has(placeOf(block))) continue;
        blocks.set(placeOf(block), block);
        for (const other of linesAt[placeOf(block)]) {
          if (other.kind !== first.kind || !unmerged.has(other)) continue;
          unmerged.delete(other);
          joined.push(other);
        }
      }
    }
    merged.push({ kind: first.kind, cells: [...blocks.values()].sort((a, b) => placeOf(a) - placeOf(b)) });
  }
  return merged;
}
