import type { Schedule } from './contract';

const IDLE_HOST: Schedule<unknown, never> = { next: () => 'play' };

/** The schedule that a competition in this game follows unless it brings its own. */
export const scheduleOf = <State, Action>(engine: { schedule?: Schedule<State, Action> }): Schedule<State, Action> =>
  engine.schedule ?? IDLE_HOST;
