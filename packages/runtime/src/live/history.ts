import type { AnyEngine } from '@stepcade/core';
import { stepInPieces } from '@stepcade/core/internal';
import { appendAction } from '../recording';

/** A state is kept this many actions apart, so going back replays only a short stretch. */
const STRIDE = 64;

/** A moment in a game: after `index` actions, and `ticks` into the next if that is a run of them. */
export interface Moment {
  readonly index: number;
  readonly ticks: number;
}

export type History<State, Action> = ReturnType<typeof createHistory<State, Action>>;

/** The accepted actions of a game, with runs of ticks merged, and the means to go back and forth among them. */
export function createHistory<State, Action>(engine: AnyEngine, start: State) {
  const actions: Action[] = [];
  /** The state before each `STRIDE`th action. */
  const keyframes = [start];
  /** For each going back, the latest last: the actions that there were from `index` on. */
  const undone: { readonly index: number; readonly tail: readonly Action[] }[] = [];

  function record(before: State, action: Action): void {
    const index = actions.length;
    appendAction(engine, actions, action);
    if (actions.length > index && index % STRIDE === 0) keyframes[index / STRIDE] = before;
  }

  /** Keeps that many actions, plays others after them, and returns the state that this leads to. */
  function replaceFrom(index: number, tail: readonly Action[]): State {
    const keyframe = Math.min(keyframes.length - 1, Math.floor(index / STRIDE));
    let state = keyframes[keyframe];
    for (const action of actions.slice(keyframe * STRIDE, index)) state = stepInPieces(engine, state, action).state;
    actions.length = index;
    keyframes.length = keyframe + 1;
    for (const action of tail) {
      record(state, action);
      state = stepInPieces(engine, state, action).state;
    }
    return state;
  }

  return {
    actions: actions as readonly Action[],
    record,
    replaceFrom,
    /** The actions before the one at `end`, the latest first, each with the state that it was played on. */
    *backwards(end: number): Generator<{ index: number; before: State; action: Action }> {
      for (let keyframe = Math.floor((end - 1) / STRIDE); keyframe >= 0; keyframe--) {
        const first = keyframe * STRIDE;
        const states = [keyframes[keyframe]];
        for (const action of actions.slice(first, Math.min(first + STRIDE, end) - 1)) {
          states.push(stepInPieces(engine, states[states.length - 1], action).state);
        }
        for (let at = states.length - 1; at >= 0; at--) {
          yield { index: first + at, before: states[at], action: actions[first + at] };
        }
      }
    },
    /** Goes back to a moment, and returns its state. */
    goBack({ index, ticks }: Moment): State {
      // Ticks that pass from now on may be merged into the action before, so that one is kept too.
      const kept = Math.max(0, index - 1);
      undone.push({ index: kept, tail: actions.slice(kept) });
      return replaceFrom(index, ticks > 0 ? [{ ...actions[index], n: ticks }] : []);
    },
    /** The state as it was before the last going back, or null if there is none to take back. */
    redo(): State | null {
      const last = undone.pop();
      return last ? replaceFrom(last.index, last.tail) : null;
    },
    forgetUndone(): void {
      undone.length = 0;
    },
  };
}
