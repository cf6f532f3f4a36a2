// The ticks that a game lasted. Once it is over, ticks are accepted and do nothing, so they must not count.
import type { AnyEngine } from '../contract';
import { ticksIn } from '../ticks';
import type { Metered } from './meter';

/** How many of an action's ticks passed while the game was still on. */
export function ticksPlayed(engine: AnyEngine, before: unknown, action: unknown, played: Metered): number {
  const ticks = ticksIn(action);
  if (ticks === 0 || !engine.status(played.step.state).over) return ticks;
  if (engine.status(before).over) return 0;
  const { piece } = played.tally;
  if (piece === null) return ticks;
  return ticks - (played.ticksLeft ?? 0) - piece.ticks + ticksUntilOver(engine, piece.start, piece.ticks);
}

/** Finds the tick that ends a game by bisection, which plays fewer than `within` ticks in all. */
function ticksUntilOver(engine: AnyEngine, start: unknown, within: number): number {
  let state = start;
  let passed = 0;
  let end = within;
  while (end - passed > 1) {
    const n = Math.floor((end - passed) / 2);
    const next = engine.step(state, { type: 'tick', n }).state;
    if (engine.status(next).over) {
      end = passed + n;
    } else {
      state = next;
      passed += n;
    }
  }
  return end;
}
