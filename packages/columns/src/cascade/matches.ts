import { type Block, blockAt, type Grid } from './grid';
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

const canMatch = ({ inert, fragile }: MatchRules, kind: number) => !inert.includes(kind) && !fragile.includes(kind);

/** The index of the first cell below the hidden rows. */
export const firstInPlay = (grid: Grid, rules: MatchRules): number => rules.hiddenRows * (grid.width + 1);

/** How far it is in the grid from a cell to each of its side neighbours. */
export const sideSteps = ({ width }: Grid): number[] => [-width - 1, -1, 1, width + 1];

export const findMatches = (grid: Grid, rules: MatchRules): Match[] =>
  rules.match === 'lines' ? findLines(grid, rules) : findGroups(grid, rules);

/** Each maximal run that is long enough, in the reading order of its first cell. */
export function findLines(grid: Grid, rules: MatchRules): Match[] {
  const { cells } = grid;
  const down = grid.width + 1;
  const first = firstInPlay(grid, rules);
  const horizontal = rules.directions.includes('horizontal');
  const vertical = rules.directions.includes('vertical');
  const diagonal = rules.directions.includes('diagonal');
  // A shortcut for the usual case of one inert kind. `follow` sees to any others.
  const [inert = 0] = rules.inert;
  const matches: Match[] = [];

  /** Measures a run that has at least two blocks, unless it began earlier. */
  function follow(start: number, step: number, kind: number): void {
    if (start - step >= first && cells[start - step] === kind) return;
    let length = 2;
    while (cells[start + length * step] === kind) length++;
    if (length < rules.minimum || !canMatch(rules, kind)) return;
    const run: Block[] = [];
    for (let at = 0; at < length; at++) run.push(blockAt(grid, start + at * step));
    matches.push({ kind, cells: run });
  }

  for (let at = first, end = grid.height * down; at < end; at++) {
    const kind = cells[at];
    if (kind === 0 || kind === inert) continue;
    if (horizontal && cells[at + 1] === kind) follow(at, 1, kind);
    if (vertical && cells[at + down] === kind) follow(at, down, kind);
    if (diagonal && cells[at + down + 1] === kind) follow(at, down + 1, kind);
    if (diagonal && cells[at + down - 1] === kind) follow(at, down - 1, kind);
  }
  return matches;
}

/** Each group that is large enough, in the reading order of its first cell. */
function findGroups(grid: Grid, rules: MatchRules): Match[] {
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
