import type { Step } from '@stepcade/core';
import { extendTick, ticksIn } from '@stepcade/core/internal';

/** A state is kept this many actions apart, so going back replays only a short stretch. */
const STRIDE = 64;

/** The accepted actions of a game, with runs of ticks merged, and the means to go back among them. */
export function createHistory<State, Action>(
  engine: { step(state: State, action: Action): Step<State, unknown> },
  start: State,
) {
  const actions: Action[] = [];
  /** The state before each `STRIDE`th action. */
  const keyframes = [start];

  function cutTo(length: number, lastTicks = 0): State {
    actions.length = length;
    keyframes.length = Math.min(keyframes.length, Math.floor(length / STRIDE) + 1);
    if (lastTicks > 0) actions.push({ type: 'tick', n: lastTicks } as Action);
    const first = keyframes.length - 1;
    return actions.slice(first * STRIDE).reduce((state, action) => engine.step(state, action).state, keyframes[first]);
  }

  return {
    actions: actions as readonly Action[],
    record(before: State, action: Action): void {
      if (extendTick(actions, action)) return;
      if (actions.length % STRIDE === 0) keyframes[actions.length / STRIDE] = before;
      actions.push(action);
    },
    /** The state just before the last action that is no tick, or null if there is none. */
    undo(): State | null {
      let at = actions.length - 1;
      while (at >= 0 && ticksIn(actions[at]) > 0) at--;
      return at < 0 ? null : cutTo(at);
    },
    /** The state as it was that many ticks ago, or at the start. */
    rewind(ticks: number): State {
      let [at, left] = [actions.length, ticks];
      while (at > 0 && left > 0) left -= ticksIn(actions[--at]);
      return cutTo(at, -left);
    },
  };
}
