// Tick actions, for any engine: counting, merging and splitting them. The last two rest on the law that ticks add up.
import type { AnyEngine, Step, Tick } from './contract';
import { LONGEST_TICK } from './limits';

/** The ticks that an action holds: none unless it is a tick. */
export function ticksIn(action: unknown): number {
  const tick = action as Tick | null | undefined;
  if (tick?.type !== 'tick') return 0;
  return typeof tick.n === 'number' ? tick.n : 1;
}

/** Whether it is a tick that says no more than how long it is. Merging or splitting any other would lose something. */
export function canSplit(engine: AnyEngine, action: unknown): boolean {
  if (engine.realTime === false || !(ticksIn(action) > 0)) return false;
  for (const name in action as Tick) if (name !== 'type' && name !== 'n') return false;
  return true;
}

/** One tick that does what two actions in a row do, or null if the engine has none. */
export function mergedTick(engine: AnyEngine, first: unknown, second: unknown): unknown {
  if (!canSplit(engine, second) || !canSplit(engine, first)) return null;
  const n = ticksIn(first) + ticksIn(second);
  if (n > LONGEST_TICK) return null;
  try {
    const tick = engine.parseAction({ type: 'tick', n });
    return ticksIn(tick) === n ? tick : null;
  } catch {
    return null; // an engine may have a limit of its own on `n`, or no `n` at all
  }
}

/** Ten seconds. The events of an hour can fill a heap. */
export const PIECE = 600;

/** Plays an action whose events nobody wants. A long tick is played in pieces, and only the last one's are kept. */
export function stepInPieces<State>(engine: AnyEngine, state: State, action: unknown): Step<State, unknown> {
  const play = (from: State, played: unknown) => engine.step(from, played) as Step<State, unknown>;
  const ticks = ticksIn(action);
  if (ticks <= PIECE || !canSplit(engine, action)) return play(state, action);
  let step = play(state, { type: 'tick', n: PIECE });
  for (let left = ticks - PIECE; left > 0 && step.ok && !engine.status(step.state).over; left -= PIECE) {
    step = play(step.state, { type: 'tick', n: Math.min(left, PIECE) });
  }
  return step.ok ? step : { ...step, state };
}

/** Whether ticks pass in a game. An engine that does not say is asked what is legal in `start`, a new game. */
export const isRealTime = (engine: AnyEngine, start: unknown, player?: string): boolean =>
  engine.realTime ?? engine.legalActions(start, player).some((action) => ticksIn(action) > 0);
