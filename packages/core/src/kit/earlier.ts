import type { AnyEngine } from '../contract';
import { versionFor } from '../versions';

/** An engine that hands each state of an earlier rules version to the engine of that version. */
export function playingEarlier(engine: AnyEngine): AnyEngine {
  const rulesOf = (state: unknown) => versionFor(engine, state);
  return {
    ...engine,
    step: (state, action) => rulesOf(state).step(state, action),
    legalActions: (state, player) => rulesOf(state).legalActions(state, player),
    status: (state, player) => rulesOf(state).status(state, player),
    view: (state, player) => rulesOf(state).view(state, player),
    fingerprint: (state) => rulesOf(state).fingerprint(state),
    parseState: (saved) => rulesOf(saved).parseState(saved),
  };
}
