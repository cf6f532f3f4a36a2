import type { AnyEngine } from '@stepcade/core';
import { mergedTick, stepInPieces, ticksIn } from '@stepcade/core/internal';

/** A state is kept this many actions apart, so going back replays only a short stretch. */
const STRIDE = 64;

/** The accepted actions of a game, with runs of ticks merged, and the means to go back among them. */
export function createHistory<State, Action>(engine: AnyEngine, start: State) {
  const actions: Action[] = [];
  /** The state before each `STRIDE`th action. */
  const keyframes = [start];

  function cutTo(length: number, lastTicks = 0): State {
    const cutTick = { ...actions[length], n: lastTicks };
    actions.length = length;
    keyframes.length = Math.min(keyframes.length, Math.floor(length / STRIDE) + 1);
    if (lastTicks > 0) actions.push(cutTick);
    const first = keyframes.length - 1;
    let state = keyframes[first];
    for (const action of actions.slice(first * STRIDE)) state = stepInPieces(engine, state, action).state;
    return state;
  }

  return {
    actions: actions as readonly Action[],
    record(before: State, action: Action): void {
      // Under a schedule some ticks may be the host's, and only the recorder can tell which.
      const merged = engine.schedule ? null : mergedTick(engine, actions.at(-1), action);
      if (merged) {
        actions[actions.length - 1] = merged as Action;
        return;
      }
      if (actions.length % STRIDE === 0) keyframes[actions.length / STRIDE] = before;
      actions.push(action);
    },
    /** The state just before the last action that is no tick, or null if there is none. */
    undo(): State | null {
      let at = actions.length - 1;
      while (at >= 0 && ticksIn(actions[at]) > 0) at--;
      return at < 0 ? null : cutTo(at);
    },
    /** The state as it was that many ticks ago, or at the start. Null if no time has passed to go back in. */
    rewind(ticks: number): State | null {
      if (!actions.some(ticksIn)) return null;
      let at = actions.length;
      let left = ticks;
      while (at > 0 && left > 0) {
        at--;
        left -= ticksIn(actions[at]);
      }
      return cutTo(at, -left);
    },
  };
}
