import type { AnyEngine } from '@stepcade/core';
import { canSplit, ticksIn } from '@stepcade/core/internal';

export const ONE_TICK = Object.freeze({ type: 'tick', n: 1 });

/** The actions with each run of ticks taken apart. */
export function* tickByTick<Action>(engine: AnyEngine, actions: Iterable<Action>): Generator<Action, undefined> {
  for (const action of actions) {
    if (ticksIn(action) <= 1 || !canSplit(engine, action)) yield action;
    else for (let left = ticksIn(action); left > 0; left--) yield ONE_TICK as Action;
  }
}
