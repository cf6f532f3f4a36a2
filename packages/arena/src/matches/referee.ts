import { seatsToMove, stepInPieces, ticksIn } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { type Board, createHost, type Setup } from '../board';
import type { Choice } from '../bot-player';
import { isTooLarge, refusalOf } from '../referee';
import type { Play } from '../waiting';

/** A seat, and whoever has taken it. The referee counts its actions. */
export interface Contender {
  readonly seat: string;
  readonly choose: (state: unknown) => Choice | Promise<Choice>;
  actions: number;
}

export type Ruling =
  | { readonly outcome: 'finished' | 'cut-short' }
  | { readonly outcome: 'forfeit'; readonly loser: Contender; readonly reason: string };

interface Terms {
  readonly maxActions: number;
  /** The ticks after each round, or null in a turn-based game. */
  readonly pace: number | null;
}

/** Plays a match in rounds: all who are to move choose on one state, their actions apply in seat order, and time passes. */
export function* refereeMatch(setup: Setup, board: Board, contenders: Contender[], terms: Terms): Play<Ruling> {
  const { engine } = setup;
  const { maxActions, pace } = terms;
  const host = createHost(setup, board);

  function* playRound(movers: readonly Contender[]): Play<Ruling | null> {
    const seen = board.state;
    const actions: unknown[] = [];
    for (const mover of movers) {
      const asked = mover.choose(seen);
      const choice = asked instanceof Promise ? yield asked : asked;
      if ('fault' in choice) return { outcome: 'forfeit', loser: mover, reason: choice.fault };
      actions.push(choice.action);
    }
    for (const [at, mover] of movers.entries()) {
      if (at > 0 && !host.act()) return null;
      const reason = faultIn(mover, actions[at], seen);
      if (reason !== null) return { outcome: 'forfeit', loser: mover, reason };
      mover.actions++;
    }
    return null;
  }

  /** Plays a seat's action, and says why that forfeits the match, or null. */
  function faultIn({ seat, actions: index }: Contender, action: unknown, seen: unknown): string | null {
    const isPass = pace !== null && ticksIn(action) > 0;
    if (isPass) return null;
    if (engine.isPlayerAction?.(action, seat) === false) return `Action ${index} is not the entrant's to take`;
    // An action is judged on the state that it was chosen on. If the other's has made it illegal since, it is dropped.
    const isStale = board.state !== seen;
    const fault = isStale ? refusalOf(() => stepInPieces(engine, seen, action), index) : null;
    if (fault !== null) return fault;
    const refusal = refusalOf(() => board.step(action), index);
    return isStale ? null : refusal;
  }

  try {
    for (let round = 0; host.act(); round++) {
      const due = seatsToMove(engine, board.state);
      const movers = contenders.filter(({ seat }) => due.includes(seat));
      if (pace === null && movers.length === 0) {
        fail('invalid-argument', 'engine', 'its game is not over, yet no seat is to move');
      }
      const taken = pace === null ? Math.max(...movers.map(({ actions }) => actions)) : round;
      if (taken >= maxActions) return { outcome: 'cut-short' };
      const ruling = yield* playRound(movers);
      if (ruling) return ruling;
      if (pace !== null && host.act()) board.step({ type: 'tick', n: pace });
    }
  } catch (error) {
    if (!isTooLarge(error)) throw error;
    return { outcome: 'cut-short' };
  }
  return { outcome: 'finished' };
}
