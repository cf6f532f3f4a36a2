// Whose action is whose, in a game of several seats.
import { type AnyEngine, serialize } from '@stepcade/core';
import { seatsToMove, ticksIn } from '@stepcade/core/internal';

/** The seats that could take an action, as far as the action itself tells. */
export function claimantsOf(engine: AnyEngine, state: unknown, action: unknown): readonly string[] {
  return (engine.seats?.(state) ?? []).filter((seat) => engine.isPlayerAction?.(action, seat) !== false);
}

/** Whether a checked action is this seat's to take now. One that names no seat belongs to whoever is to move. */
export function isOwnAction(engine: AnyEngine, state: unknown, action: unknown, seat: string): boolean {
  const claimants = claimantsOf(engine, state, action);
  if (ticksIn(action) > 0 || !claimants.includes(seat)) return false;
  if (claimants.length === 1) return true;
  const movers = seatsToMove(engine, state);
  if (!movers.includes(seat)) return false;
  const text = serialize(action);
  const lists = (mover: string) =>
    engine.legalActions(state, mover).some((legal) => serialize(engine.parseAction(legal)) === text);
  // A list need not hold every action, so one that nobody lists is the only mover's.
  return lists(seat) || (movers.length === 1 && !claimants.some(lists));
}
