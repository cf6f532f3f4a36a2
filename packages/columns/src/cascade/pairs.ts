// Blocks that are joined in pairs, by the option `joined`.
import { fail } from '@stepcade/core/kit';
import { isLoose } from './gravity';
import { type Block, blockAt, cellAt, type Grid, indexOf } from './grid';
import type { Rules } from './options';
import { DEFAULTS } from './read-options';
import type { Tracker } from './tracks';

export const hasPairs = ({ joined }: Rules): boolean => joined !== DEFAULTS.joined;

/** Each half on the board, in reading order, with the cell on its joined side. */
function halvesIn({ cells, width }: Grid, rules: Rules): [at: number, other: number][] {
  if (!hasPairs(rules)) return [];
  const steps = { left: -1, right: 1, up: -width - 1, down: width + 1 };
  const halves: [number, number][] = [];
  cells.forEach((kind, at) => {
    if (kind in rules.joined) halves.push([at, at + steps[rules.joined[kind].side]]);
  });
  return halves;
}

const holdsPartner = ({ cells }: Grid, rules: Rules, at: number) => at >= 0 && isLoose(rules, cells[at]);

/** For each block of a pair, where the other is. */
export function pairedCells(grid: Grid, rules: Rules): Map<number, number> {
  const partners = new Map<number, number>();
  function join(at: number, other: number): void {
    if ((partners.get(at) ?? other) !== other) {
      const { x, y } = cellAt(grid, at);
      fail('invalid-argument', `board[${y}][${x}]`, 'the block would be joined to two others');
    }
    partners.set(at, other);
  }
  for (const [at, other] of halvesIn(grid, rules)) {
    if (!holdsPartner(grid, rules, other)) continue;
    join(at, other);
    join(other, at);
  }
  return partners;
}

function makeSingle(grid: Grid, rules: Rules, at: number): Block {
  grid.cells[at] = rules.joined[grid.cells[at]].single;
  return blockAt(grid, at);
}

/** A half with nothing to be joined to becomes its single. Returns those that did. */
export function partOrphans(grid: Grid, rules: Rules): Block[] {
  const orphans = halvesIn(grid, rules).filter(([, other]) => !holdsPartner(grid, rules, other));
  return orphans.map(([at]) => makeSingle(grid, rules, at));
}

/** So does one whose partner a new block is about to replace. */
export function partFrom(grid: Grid, rules: Rules, replaced: readonly Block[]): Block[] {
  const places = new Set(replaced.map(({ x, y }) => indexOf(grid, x, y)));
  const left = halvesIn(grid, rules).filter(([at, other]) => places.has(other) && !places.has(at));
  return left.map(([at]) => makeSingle(grid, rules, at));
}

/** Lets each pair fall until either block lands, the lowest first, and says whether any fell. */
export function dropPairs(grid: Grid, rules: Rules, tracker: Tracker): boolean {
  const down = grid.width + 1;
  const end = grid.height * down;
  const pairs = [...pairedCells(grid, rules)].filter(([lower, upper]) => lower > upper).sort(([a], [b]) => b - a);
  let hasFallen = false;
  for (const [lower, upper] of pairs) {
    const isFree = (at: number) => at < end && (grid.cells[at] === 0 || at === lower);
    let fall = 0;
    while (isFree(lower + fall + down) && isFree(upper + fall + down)) fall += down;
    if (fall === 0) continue;
    tracker.move(lower, lower + fall);
    tracker.move(upper, upper + fall);
    hasFallen = true;
  }
  return hasFallen;
}
