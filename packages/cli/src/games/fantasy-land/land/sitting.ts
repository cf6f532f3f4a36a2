import type { Step } from '@stepcade/core';
import {
  type FantasyLandAction,
  type FantasyLandEvent,
  type FantasyLandReason,
  type FantasyLandState,
  fantasyLand,
} from '@stepcade/fantasy-land';

/** A state that actions move on. */
export interface Sitting {
  readonly state: FantasyLandState;
  step(action: FantasyLandAction): Step<FantasyLandState, FantasyLandEvent, FantasyLandReason>;
}

/** Each action that is accepted is added to `played`. */
export function sittingAt(state: FantasyLandState, played: FantasyLandAction[] = []): Sitting {
  const sitting = {
    state,
    step(action: FantasyLandAction) {
      const step = fantasyLand.step(sitting.state, action);
      sitting.state = step.state;
      if (step.ok) played.push(action);
      return step;
    },
  };
  return sitting;
}
