// What each action can cost at worst under a game's options, in units of about half a microsecond.
import { derivedFrom } from '@stepcade/core/kit';
import { SUBROWS } from '../rules/gravity';
import type { TetrominoAction } from './actions';
import type { Config } from './options';
import { isOver, type State } from './state';
import { wellOf } from './well';

const KEY = 1;
const LOCK = 6;
/** A flood fill of the largest preset's well, which has this many cells, with kick lists and shapes of this length. */
const FILL = { cost: 12, cells: 440, kicks: 5, shape: 5 };
/** With hidden blocks, `place` tries every position by itself, and a blocked key reads the stack as text. */
const HIDDEN = { position: 6, cellsAUnit: 16 };

const costsOf = derivedFrom((config: Config) => {
  const { width, height, hidden, rules } = config;
  const orientations = wellOf(config).shapes.flatMap((shape) => shape.orientations);
  const quarter = Math.max(FILL.kicks, ...orientations.flatMap(({ cw, ccw }) => [cw.length, ccw.length]));
  // A 180 turn is a third list of kicks to try, beside those two.
  const kicks = (quarter + Math.max(...orientations.map(({ half }) => half.length)) / 2) / FILL.kicks;
  const shape = Math.max(FILL.shape, ...orientations.map(({ cells }) => cells.length)) / FILL.shape;
  const cells = width * (height + rules.extraRows);
  const size = Math.max(1, cells / FILL.cells);
  // Kicks can lead back up, so the longest way through a well grows with the square of its size.
  const fill = FILL.cost * size * size * kicks * shape;
  const search = hidden ? HIDDEN.position * cells * kicks : 0;
  const pulls = pullsPerTick(config);
  const locks = rules.lockDelay ? 1 / rules.lockDelay.ticks : pulls;
  // In a dig race a lock reads the garbage as text, and may raise some.
  const lock = LOCK + (config.dig ? ((config.dig.shown + 4) * width) / 2 : 0);
  return {
    key: hidden ? cells / HIDDEN.cellsAUnit : KEY * kicks,
    lock,
    place: lock + fill + search,
    tick: pulls * size + locks * lock,
  };
});

/** At the fastest level. */
function pullsPerTick({ rules: { gravity } }: Config): number {
  if (!gravity) return 0;
  if (gravity.unit === 'ticksPerRow') return 1 / Math.min(...gravity.levels);
  return Math.min(1, Math.max(...gravity.levels) / SUBROWS);
}

export function cost(state: State, action: TetrominoAction): number {
  if (isOver(state)) return KEY;
  const { config } = state;
  const costs = costsOf(config);
  switch (action.type) {
    case 'tick':
      return KEY + Math.ceil(costs.tick * (action.n ?? 1));
    case 'place':
      return Math.ceil(costs.place);
    case 'hardDrop':
      return Math.ceil(costs.lock);
    case 'softDrop':
      return Math.ceil(config.rules.softDropLocks ? Math.max(costs.lock, costs.key) : costs.key);
    case 'hold':
      return LOCK;
    case 'garbage':
      return LOCK + Math.ceil((action.rows * config.width) / 2);
    default:
      return Math.ceil(costs.key);
  }
}
