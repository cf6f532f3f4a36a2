import { seedKey } from '@stepcade/core';
import { demandEqual, statesOf, type Trial } from './trial';

/** The value with every copy of one text replaced by another, sharing whatever holds none. */
function replaced(value: unknown, from: string, to: string): unknown {
  if (typeof value !== 'object' || value === null) return value === from ? to : value;
  const entries = Object.entries(value).map(([key, inner]) => [key, replaced(inner, from, to)] as const);
  if (entries.every(([key, inner]) => inner === Reflect.get(value, key))) return value;
  return Array.isArray(value) ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
}

/** Two states that differ only in what a player may not know give that player the same view and legal actions. */
export function viewsKeepSecrets(trial: Trial): void {
  const { engine, game, options, viewers, random } = trial;
  const key = seedKey(game.seed);
  const otherKey = seedKey(key);
  statesOf(trial).forEach((state, index) => {
    const viewer = random.pick(viewers);
    const twin = replaced(options.disguise?.(state, viewer, random) ?? state, key, otherKey);
    const known = (of: unknown) => ({ view: engine.view(of, viewer), legalActions: engine.legalActions(of, viewer) });
    demandEqual(known(twin), known(state), `After ${index} actions, a secret shows to ${viewer ?? 'a spectator'}`);
  });
}
