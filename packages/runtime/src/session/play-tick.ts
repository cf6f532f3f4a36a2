import type { AnyEngine, Step } from '@stepcade/core';
import { isOwnAction } from '../seats';
import { ONE_TICK } from '../ticks';
import type { Match } from './match';

/** One seat's checked actions for one tick. */
export type Input = readonly unknown[];

export const NOTHING: Input = [];

/** What came of a tick: its last state, and each accepted action with the events that this peer may see. */
export interface Outcome {
  readonly state: unknown;
  readonly played: readonly { readonly action: unknown; readonly events: readonly unknown[] }[];
}

/** Plays each seat's input in seat order, and then lets the tick pass. What is forbidden by then is dropped. */
export function playTick(match: Match, before: unknown, inputOf: (seat: string) => Input): Outcome {
  const { engine, player } = match;
  const played: Outcome['played'][number][] = [];
  let state = before;

  function take(action: unknown, step: Step<unknown, unknown> | null): void {
    if (!step?.ok) return;
    state = step.state;
    played.push({ action, events: engine.visibleEvents(step.events, player) });
  }

  for (const seat of match.seats) {
    for (const action of inputOf(seat)) take(action, tryAction(engine, state, action, seat));
  }
  if (match.hasTicks && !engine.status(state).over) take(ONE_TICK, engine.step(state, ONE_TICK));
  return { state, played };
}

/** Some actions are malformed only in their game, and make it throw. Every peer drops such a one alike. */
function tryAction(engine: AnyEngine, state: unknown, action: unknown, seat: string): Step<unknown, unknown> | null {
  try {
    return isOwnAction(engine, state, action, seat) ? engine.step(state, action) : null;
  } catch {
    return null;
  }
}
