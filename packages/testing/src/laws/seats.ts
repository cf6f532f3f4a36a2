import { serialize } from '@stepcade/core';
import { isRealTime, seatsToMove, winnersOf } from '@stepcade/core/internal';
import { typeOf } from '../playthroughs';
import { demand, statesOf, type Trial } from './trial';

/** Those who are to move, and those who won, are seats. Whoever is to move has an action, and it is their own. */
export function seatsAgree(trial: Trial): void {
  const { engine, viewers } = trial;
  const states = statesOf(trial);
  const canWait = engine.schedule !== undefined || isRealTime(engine, states[0], viewers.at(-1));
  states.forEach((state, index) => {
    const when = `After ${index} actions`;
    const seats = engine.seats?.(state) ?? [];
    const movers = seatsToMove(engine, state);
    demandSeats(seats, seats, `${when}, seats`);
    demandSeats(movers, seats, `${when}, toMove`);
    demandSeats(winnersOf(engine, state), seats, `${when}, winners`);
    demand(movers.length > 0 || canWait || engine.status(state).over, `${when}, no seat is to move`);
    for (const seat of movers) {
      const legal = engine.legalActions(state, seat);
      demand(legal.length > 0, `${when}, ${seat} is to move but has no legal action`);
      for (const action of legal) {
        if (typeOf(action) === 'tick' || engine.isPlayerAction?.(action, seat) !== false) continue;
        demand(false, `${when}, ${serialize(action)} is listed for ${seat}, but is not theirs`);
      }
    }
  });
}

function demandSeats(named: readonly string[], seats: readonly string[], what: string): void {
  demand(Array.isArray(named), `${what} is not a list`);
  demand(new Set(named).size === named.length, `${what} names a seat twice`);
  for (const name of named) {
    demand(
      typeof name === 'string' && seats.includes(name),
      `${what} names ${serialize(name)}, which is no seat's name`,
    );
  }
}
