// Trying landings out, as the bots do, on boards that need not be the game's.
import { type Grid, indexOf } from '../cascade/grid';
import type { MatchRules } from '../cascade/options';
import { EVIL, gridOf, kindAt, stacksFromRows, tallest } from '../model/stacks';
import type { ColumnsView } from '../model/view';
import { isMagic } from '../rules/entry';
import { landOnGrid, matchRules } from '../rules/locking';
import { wavePoints } from '../rules/scoring';

/** A board that might come about, and what it took to get there. */
export interface Outlook {
  readonly view: ColumnsView;
  readonly rules: MatchRules;
  readonly grid: Grid;
  readonly heights: readonly number[];
  readonly points: number;
  readonly removed: number;
  readonly evilRemoved: number;
  /** How many neighbours of their own kind the landed blocks came to. */
  readonly pairs: number;
}

export function outlookOf(view: ColumnsView, landings: number): Outlook {
  const stacks = stacksFromRows(view.board, view.width);
  const grid = gridOf(stacks, view.height, tallest(stacks) + landings * (view.piece?.blocks.length ?? 0));
  const heights = stacks.map(({ length }) => length);
  const rules = matchRules(view.rules.minimum, false);
  return { view, rules, grid, heights, points: 0, removed: 0, evilRemoved: 0, pairs: 0 };
}

export function afterLanding(before: Outlook, blocks: string, x: number): Outlook {
  const { view, rules } = before;
  const grid: Grid = {
    width: view.width,
    height: before.grid.height,
    top: before.grid.top,
    cells: before.grid.cells.slice(),
  };
  const heights = before.heights.slice();
  const y = view.height - 1 - heights[x];
  let { points, removed, evilRemoved, pairs } = before;
  let isQuiet = false;
  if (!isMagic(blocks)) {
    const contact = stack(grid, blocks, x, y);
    heights[x] += blocks.length;
    pairs += contact.pairs;
    isQuiet = contact.longest < rules.minimum; // most landings are, and need no scan of the board
  }
  if (!isQuiet) {
    landOnGrid(grid, rules, blocks, x, y).forEach(({ cleared }, chain) => {
      points += wavePoints(view.rules.scoring, cleared.length, chain);
      removed += cleared.length;
      for (const block of cleared) heights[block.x]--;
      if (cleared[0].kind === EVIL) evilRemoved += cleared.length;
    });
    pairs = before.pairs;
  }
  return { view, rules, grid, heights, points, removed, evilRemoved, pairs };
}

/** Puts the blocks in from the bottom up, and measures the lines through each. */
function stack(grid: Grid, blocks: string, x: number, y: number): { pairs: number; longest: number } {
  const { cells, width } = grid;
  let pairs = 0;
  let longest = 0;
  for (let above = 0; above < blocks.length; above++) {
    const at = indexOf(grid, x, y - above);
    const kind = kindAt(blocks, blocks.length - 1 - above);
    cells[at] = kind;
    if (kind === EVIL) continue;
    for (const step of [1, width, width + 1, width + 2]) {
      let length = 1;
      for (let next = at + step; cells[next] === kind; next += step) length++;
      for (let next = at - step; next >= 0 && cells[next] === kind; next -= step) length++;
      pairs += length - 1;
      longest = Math.max(longest, length);
    }
  }
  return { pairs, longest };
}

export const isLost = ({ view, heights }: Outlook): boolean =>
  heights[view.rules.entryColumn] >= view.height || heights.some((height) => height > view.height);
