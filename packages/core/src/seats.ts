// What a game of several seats leaves unsaid, worked out from the rest of the contract.
import type { Bot } from './bot';
import type { AnyEngine } from './contract';

/** The seats that may choose now: by default those with a legal action. None once the game is over. */
export function seatsToMove(engine: AnyEngine, state: unknown): readonly string[] {
  if (engine.status(state).over) return [];
  const canAct = (seat: string) => engine.legalActions(state, seat).length > 0;
  return engine.toMove?.(state) ?? engine.seats?.(state).filter(canAct) ?? [];
}

/** The seats that have won: by default those with the best score. None until the game is over. */
export function winnersOf(engine: AnyEngine, state: unknown, isOver = engine.status(state).over): readonly string[] {
  if (!isOver) return [];
  if (engine.winners) return engine.winners(state);
  const seats = engine.seats?.(state) ?? [];
  const scoreOf = (seat: string) => engine.status(state, seat).score;
  const best = Math.max(...seats.map(scoreOf));
  return seats.filter((seat) => scoreOf(seat) === best);
}

/** Whether nobody has won, or everybody. */
export function isDraw(winners: readonly unknown[], seats: readonly unknown[]): boolean {
  return winners.length === 0 || winners.length === seats.length;
}

/** The bot for a seat that nobody else plays. */
export const anyLegal: Bot<unknown, unknown> = () => (_view, legal, random) => random.pick(legal);
