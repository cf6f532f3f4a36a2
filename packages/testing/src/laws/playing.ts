import { serialize } from '@stepcade/core';
import { seatsToMove, typeOf, winnersOf } from '@stepcade/core/internal';
import { demand, demandEqual, statesOf, stepsOf, type Trial } from './trial';

/** Every listed action is accepted, a rejected one changes nothing, and a finished game lists none. */
export function legalMeansAccepted(trial: Trial): void {
  const { engine, game, viewers, random } = trial;
  statesOf(trial).forEach((state, index) => {
    const listed = viewers.flatMap((viewer) => engine.legalActions(state, viewer));
    demand(listed.length === 0 || !engine.status(state).over, 'The game is over, but actions are still listed');
    for (const action of listed) {
      const result = engine.step(state, action);
      if (!result.ok)
        demand(false, `After ${index} actions, ${serialize(action)} is listed but rejected (${result.reason})`);
    }
    if (game.actions.length === 0) return;

    // An action from elsewhere in the game is well formed, and often forbidden here.
    const stray = random.pick(game.actions);
    const result = engine.step(state, stray);
    const what = `After ${index} actions, ${serialize(stray)}`;
    if (!result.ok) demand(result.state === state && result.events.length === 0, `${what} is rejected but has effects`);
    else if (typeOf(stray) !== 'tick' && engine.isPlayerAction?.(stray) !== false) {
      demand(
        listed.some((action) => typeOf(action) === typeOf(stray)),
        `${what} is accepted, but none like it is listed`,
      );
    }
  });
}

/** No action lowers anyone's score. */
export function scoreNeverFalls(trial: Trial): void {
  const { engine, viewers } = trial;
  for (const { index, before, result } of stepsOf(trial)) {
    for (const viewer of viewers) {
      const from = engine.status(before, viewer).score;
      const to = engine.status(result.state, viewer).score;
      demand(to >= from, `Action ${index} lowers a score from ${from} to ${to}`);
    }
  }
}

/** In a real-time game, one long tick equals two that add up to it. After the end, a tick does nothing. */
export function ticksAddUp(trial: Trial): void {
  const { engine, random, viewers } = trial;
  const states = statesOf(trial);
  const hasTick = (state: unknown) =>
    viewers.some((viewer) => engine.legalActions(state, viewer).some((action) => typeOf(action) === 'tick'));
  demand(
    engine.realTime !== undefined || !states.some(hasTick),
    'The game lists a tick, but does not declare realTime',
  );
  if (!engine.realTime) return;

  const tick = (state: unknown, n: number) => engine.step(state, { type: 'tick', n });
  states.forEach((state, index) => {
    const [a, b] = [0, 0].map(() => 1 + random.int(random.pick([2, 20, 200])));
    const first = tick(state, a);
    const second = tick(first.state, b);
    const whole = tick(state, a + b);
    // A game may hold the clock until it has started.
    if (!first.ok && !whole.ok && !hasTick(state) && !engine.status(state).over) return;
    demand(first.ok && second.ok && whole.ok, `After ${index} actions, a tick is rejected`);
    demandEqual(
      { state: second.state, events: [...first.events, ...second.events] },
      { state: whole.state, events: whole.events },
      `After ${index} actions, ${a} ticks and then ${b} differ from ${a + b} at once`,
    );
    if (engine.status(state).over)
      demandEqual(whole, { ok: true, state, events: [] }, 'A tick after the end does something');
  });
}

/** Those who are to move, and those who won, are seats. Whoever is to move has an action, and it is their own. */
export function seatsAgree(trial: Trial): void {
  const { engine } = trial;
  const states = statesOf(trial);
  const canWait = engine.schedule !== undefined || engine.realTime === true;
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
