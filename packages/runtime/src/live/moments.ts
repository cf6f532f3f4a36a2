// The moments that a game can go back to. Each is null if there is nowhere to go.
import type { AnyEngine } from '@stepcade/core';
import { ticksIn } from '@stepcade/core/internal';
import { tickByTick } from '../ticks';
import type { History, Moment } from './history';

/** Just before the last action that passes a test, which gets the state that it was played on. */
export function beforeLast<State, Action>(
  history: History<State, Action>,
  test: (before: State, action: Action) => boolean,
): Moment | null {
  for (const { index, before, action } of history.backwards(history.actions.length)) {
    if (test(before, action)) return { index, ticks: 0 };
  }
  return null;
}

/** Just after the last step whose events pass a test, among the first `end` actions; failing that, the start. */
export function afterLast<State, Action>(
  engine: AnyEngine,
  history: History<State, Action>,
  end: number,
  test: (events: readonly unknown[]) => boolean,
): Moment {
  for (const { index, before, action } of history.backwards(end)) {
    let state: unknown = before;
    let ticks = 0;
    let found: Moment | null = null;
    for (const part of tickByTick(engine, [action])) {
      const step = engine.step(state, part);
      state = step.state;
      ticks += ticksIn(part);
      if (test(step.events)) found = ticks < ticksIn(action) ? { index, ticks } : { index: index + 1, ticks: 0 };
    }
    if (found) return found;
  }
  return { index: 0, ticks: 0 };
}

/** That many ticks ago, or the start. */
export function ticksAgo(actions: readonly unknown[], ticks: number): Moment | null {
  if (!actions.some(ticksIn)) return null;
  let index = actions.length;
  let left = ticks;
  while (index > 0 && left > 0) {
    index--;
    left -= ticksIn(actions[index]);
  }
  return { index, ticks: Math.max(0, -left) };
}
