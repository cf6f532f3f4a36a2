// Tick actions, for any engine: counting, merging and splitting them. The last two rest on the law that ticks add up.
import type { AnyEngine, Step, Tick } from './contract';
import { LONGEST_TICK, TICKS_PER_SECOND } from './limits';

/** The ticks that an action holds: none unless it is a tick. */
export function ticksIn(action: unknown): number {
  const tick = action as Tick | null | undefined;
  if (tick?.type !== 'tick') return 0;
  return typeof tick.n === 'number' ? tick.n : 1;
}

/** Whether it is a tick that says no more than how long it is. Merging or splitting any other would lose something. */
export function canSplit(engine: AnyEngine, action: unknown): boolean {
  if (!engine.realTime || !(ticksIn(action) > 0)) return false;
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

/** An action in pieces of `size` ticks, after one of `first`. Anything but a longer tick is its own one piece. */
export function* piecesOf(
  engine: AnyEngine,
  action: unknown,
  size: number,
  first = size,
): Generator<unknown, undefined> {
  const ticks = ticksIn(action);
  if (ticks <= first || !canSplit(engine, action)) {
    yield action;
    return;
  }
  yield { type: 'tick', n: first };
  for (let left = ticks - first; left > 0; left -= size) yield { type: 'tick', n: Math.min(left, size) };
}

/**
 * Plays an action, and a long tick in pieces, no further than the game goes. Without `keepsEvents`, the pieces' events
 * are let go.
 */
export function stepInPieces(
  engine: AnyEngine,
  start: unknown,
  action: unknown,
  { keepsEvents = false, first = PIECE, before }: PieceOptions = NO_OPTIONS,
): Step<unknown, unknown> {
  if (ticksIn(action) <= first) {
    before?.(start, action);
    return engine.step(start, action);
  }
  const events: unknown[] = [];
  let state = start;
  for (const piece of piecesOf(engine, action, PIECE, first)) {
    before?.(state, piece);
    const step = engine.step(state, piece);
    if (!step.ok) return { ...step, state: start };
    if (keepsEvents) for (const event of step.events) events.push(event);
    state = step.state;
    if (engine.status(state).over) break;
  }
  return { ok: true, state, events };
}

interface PieceOptions {
  readonly keepsEvents?: boolean;
  /** The ticks in the first piece. */
  readonly first?: number;
  /** Is told of each piece before it is played. */
  before?(state: unknown, piece: unknown): void;
}

const NO_OPTIONS: PieceOptions = {};

/** Ticks as minutes and seconds, such as `1:05`. */
export function clockText(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
