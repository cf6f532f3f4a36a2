import { addCapped, derivedFrom } from '@stepcade/core/kit';
import type { ColumnsEvent } from '../model/events';
import type { Config } from '../model/options';
import { gridOf, stackIn, tallest } from '../model/stacks';
import { levelOf, type Playing, restingY } from '../model/state';
import { landOnGrid, matchRules } from './clearing';
import { enterNext } from './entry';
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
