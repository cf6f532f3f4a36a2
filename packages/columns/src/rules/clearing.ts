import { type Block, blockAt, type Grid, indexOf, lastRow, settleGrid } from '../cascade/grid';
import { DEFAULT_RULES, type MatchRules } from '../cascade/options';
import { resolveGrid, type Wave } from '../cascade/waves';
import { EVIL, kindAt } from '../model/stacks';
import { isMagic } from './pieces';

export const matchRules = (minimum: number, falls: boolean): MatchRules => ({
  ...DEFAULT_RULES,
  minimum,
  inert: [EVIL],
  falls,
});

/** Lands a piece with its bottom block at x, y, and resolves the whole cascade in place. */
export function landOnGrid(grid: Grid, rules: MatchRules, blocks: string, x: number, y: number): Wave[] {
  if (!isMagic(blocks)) {
    for (let at = 0; at < blocks.length; at++)
      grid.cells[indexOf(grid, x, y - blocks.length + 1 + at)] = kindAt(blocks, at);
    return resolveGrid(grid, rules);
  }
  const cleared = removeKind(grid, grid.cells[indexOf(grid, x, y + 1)]);
  const first =
    cleared.length > 0 ? [{ cleared, matches: [], falls: settleGrid(grid, lastRow(grid), rules.falls) }] : [];
  return [...first, ...resolveGrid(grid, rules)];
}

/** Magic removes every block of the kind that it lands on. The floor is of no kind. */
function removeKind(grid: Grid, kind: number): Block[] {
  const cleared: Block[] = [];
  for (let at = 0; kind !== 0 && at < grid.cells.length; at++) {
    if (grid.cells[at] !== kind) continue;
    cleared.push(blockAt(grid, at));
    grid.cells[at] = 0;
  }
  return cleared;
}
