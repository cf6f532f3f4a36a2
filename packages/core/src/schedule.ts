import type { AnyEngine, Schedule } from './contract';
import { canonicalJson } from './json';

const IDLE_HOST: Schedule<unknown, never> = { next: () => 'play' };

/** The schedule that a competition in this game follows unless it brings its own. */
export const scheduleOf = <State, Action>(engine: { schedule?: Schedule<State, Action> }): Schedule<State, Action> =>
  engine.schedule ?? IDLE_HOST;

/** Whether a checked action is one that may come next, given what the schedule answered. */
export function isOnSchedule(engine: AnyEngine, due: unknown, action: unknown, player: string | undefined): boolean {
  if (due === 'end') return false;
  if (due === 'play') return engine.isPlayerAction?.(action, player) !== false;
  // A replay holds actions with their defaults filled in, and a schedule need not.
  const text = canonicalJson(action);
  return text === canonicalJson(due) || text === canonicalJson(engine.parseAction(due));
}
