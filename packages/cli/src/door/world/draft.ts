import type { Step } from '@stepcade/core';
import {
  type FantasyLandAction,
  type FantasyLandEvent,
  type FantasyLandReason,
  type FantasyLandState,
  fantasyLand,
} from '@stepcade/fantasy-land';

/** A world's state, which actions move on before it is written. */
export interface Draft {
  readonly state: FantasyLandState;
  step(action: FantasyLandAction): Step<FantasyLandState, FantasyLandEvent, FantasyLandReason>;
}

/** Each action that is accepted is added to `played`. */
export function draftOf(state: FantasyLandState, played: FantasyLandAction[] = []): Draft {
  const draft = {
    state,
    step(action: FantasyLandAction) {
      const step = fantasyLand.step(draft.state, action);
      draft.state = step.state;
      if (step.ok) played.push(action);
      return step;
    },
  };
  return draft;
}
