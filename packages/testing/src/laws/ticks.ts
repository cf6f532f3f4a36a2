import { typeOf } from '../playthroughs';
import { demand, demandEqual, statesOf, type Trial } from './trial';

/** In a real-time game, one long tick equals two that add up to it. After the end, a tick does nothing. */
export function ticksAddUp(trial: Trial): void {
  const { engine, random, viewers } = trial;
  const states = statesOf(trial);
  const hasTick = (state: unknown) =>
    viewers.some((viewer) => engine.legalActions(state, viewer).some((action) => typeOf(action) === 'tick'));
  if (!(engine.realTime ?? states.some(hasTick))) return;

  const tick = (state: unknown, n: number) => engine.step(state, { type: 'tick', n });
  states.forEach((state, index) => {
    const [a, b] = [0, 0].map(() => 1 + random.int(random.pick([2, 20, 200])));
    const first = tick(state, a);
    const second = tick(first.state, b);
    const whole = tick(state, a + b);
    // A game that says that it is real-time may hold the clock until it has started.
    if (engine.realTime && !first.ok && !whole.ok && !hasTick(state) && !engine.status(state).over) return;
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
