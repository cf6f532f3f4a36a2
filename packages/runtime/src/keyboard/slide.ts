// A repeat with an interval of 0, which goes as far as it can. Steps are pure, so the way is tried before it is taken.
import type { AnyEngine, Step } from '@stepcade/core';
import { kindOf } from './kinds';

/** As wide as the widest board. An action that is still accepted after this many has no end to go to. */
const LONGEST_SLIDE = 256;

const changes = (step: Step<unknown, unknown>, before: unknown): boolean =>
  step.ok && JSON.stringify(step.state) !== JSON.stringify(before);

/**
 * Follows one held key. The function that it returns says how often to play the action from a state: until it is
 * rejected, changes nothing, or would cause a kind of event that the step before did not, as when a soft drop locks.
 * An action that would go on for ever, or until the game is over, is played once.
 */
export function startSlide(engine: AnyEngine, pressedAt: unknown, action: unknown): (state: unknown) => number {
  const press = engine.step(pressedAt, action);
  let usual = changes(press, pressedAt) ? press.events.map(kindOf) : null;
  let isEndless = false;

  function measure(from: unknown): number {
    let state = from;
    for (let length = 0; length < LONGEST_SLIDE; length++) {
      const step = engine.step(state, action);
      if (!changes(step, state)) return length;
      const kinds = step.events.map(kindOf);
      if (kinds.some((kind) => usual?.includes(kind) === false)) return length;
      if (engine.status(step.state).over) break;
      usual = kinds;
      state = step.state;
    }
    isEndless = true;
    return 1;
  }

  return (state) => (isEndless ? 1 : measure(state));
}
