import { addCapped, derivedFrom } from '@stepcade/core/kit';
import { type Block, blockAt, type Grid, indexOf, lastRow, settleGrid } from '../cascade/grid';
import { DEFAULT_RULES, type MatchRules } from '../cascade/options';
import { resolveGrid, type Wave } from '../cascade/waves';
import type { ColumnsEvent } from '../model/events';
import type { Config } from '../model/options';
import { EVIL, gridOf, kindAt, stackIn, tallest } from '../model/stacks';
import { levelOf, type Playing, restingY } from '../model/state';
import { enterNext, isMagic } from './entry';
import { wavePoints } from './scoring';

const matchRulesOf = derivedFrom((config: Config) => matchRules(config.minimum, true));

/** Lands the piece at the foot of its column, resolves the whole cascade, and brings in the next. */
export function land(state: Playing, events: ColumnsEvent[]): void {
  const { config, stacks } = state;
  const { blocks, x } = state.piece;
  const y = restingY(state, x);
  const level = levelOf(state);
  events.push({ type: 'locked', blocks, x, y });

  const grid = gridOf(stacks, config.height, tallest(stacks) + blocks.length);
  const waves = landOnGrid(grid, matchRulesOf(config), blocks, x, y);
  waves.forEach(({ cleared, matches, falls = [] }, chain) => {
    const score = addCapped(state.score, wavePoints(config.scoring, cleared.length, chain));
    const points = score - state.score;
    events.push({ type: 'cleared', chain, magic: matches.length === 0, points, cleared, matches, falls });
    state.score = score;
    state.removed = addCapped(state.removed, cleared.length);
  });
  const isChanged = stacks.map((_, column) => column === x);
  for (const { cleared } of waves) for (const block of cleared) isChanged[block.x] = true;
  state.stacks = stacks.map((stack, column) => (isChanged[column] ? stackIn(grid, column) : stack));
  if (levelOf(state) > level) events.push({ type: 'levelUp', level: levelOf(state) });
  enterNext(state, events);
}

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
