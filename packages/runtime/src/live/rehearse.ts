import { type AnyEngine, serialize } from '@stepcade/core';
import { ticksIn } from '@stepcade/core/internal';
import { tickByTick } from '../ticks';
import type { Crew } from './crew';

/**
 * Takes bots through the game so far, so that they resume with the memory, the random stream and the pause that they
 * would have had. It stops as soon as they would have played otherwise, since the game was then not theirs.
 */
export function rehearse<Action>(
  engine: AnyEngine,
  start: unknown,
  actions: readonly Action[],
  crew: Crew<Action>,
): void {
  const script = tickByTick(engine, actions);
  let next = script.next();
  let state = start;
  let hasStrayed = false;
  /** Without ticks, a replay does not say how long they waited, but it cannot have been longer than their pace. */
  let idle = 0;

  function advance(): void {
    state = engine.step(state, next.value).state;
    next = script.next();
    idle = 0;
  }

  function play(input: Action): void {
    const action = engine.parseAction(input);
    if (hasStrayed || !engine.step(state, action).ok) return;
    if (!next.done && serialize(action) === serialize(next.value)) advance();
    else hasStrayed = true;
  }

  while (!next.done && !hasStrayed && idle <= crew.pace + 1) {
    if (crew.isOpponent && ticksIn(next.value) === 0 && !crew.isOpponents(state, next.value)) {
      advance();
      continue;
    }
    idle++;
    crew.fly({ getState: () => state, play });
    if (ticksIn(next.value) > 0) advance();
  }
}
