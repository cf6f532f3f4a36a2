import type { AnyEngine } from '../contract';
import { winnersOf } from '../seats';
import type { Replay } from './format';

/** What a replay that ends at this state says of its game. */
export function resultAt(engine: AnyEngine, state: unknown, player: string | undefined): Replay['result'] {
  const { over, score } = engine.status(state, player);
  return over && engine.seats ? { over, score, winners: [...winnersOf(engine, state)] } : { over, score };
}

/** What is untrue in a claimed result. A replay from before its game had seats names no winners, which is no lie. */
export function untruth(claimed: Replay['result'], real: Replay['result']): string | null {
  if (real.score !== claimed.score) {
    return `The replay claims a score of ${claimed.score}, but its actions score ${real.score}`;
  }
  if (real.over !== claimed.over) {
    return `The replay claims that the game ${claimed.over ? 'is' : 'is not'} over, which is untrue`;
  }
  if (claimed.winners && !haveSameSeats(claimed.winners, real.winners)) {
    return `The replay names other winners than its actions give: ${real.winners?.join(', ') || 'nobody'} won`;
  }
  return null;
}

const haveSameSeats = (claimed: readonly string[], real: readonly string[] | undefined) =>
  claimed.length === real?.length && real.every((seat) => claimed.includes(seat));
