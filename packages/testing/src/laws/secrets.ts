import { deserialize, openStream, seedKey } from '@stepcade/core';
import { withoutForbidden } from './forbidden';
import { copyOf, demandEqual, statesOf, type Trial } from './trial';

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

/** About how many of a game's states are imagined, beside its last. */
const SAMPLES = 15;

/** A state that is imagined from a view is a valid save, and gives that player the same view and legal actions. */
export function imaginedStatesFit(trial: Trial): void {
  const { engine, viewers, random } = trial;
  const states = statesOf(trial);
  states.forEach((state, index) => {
    if (index < states.length - 1 && random.int(states.length) >= SAMPLES) return;
    const viewer = random.pick(viewers);
    const view = engine.view(state, viewer);
    const imagine = (seen: unknown) => engine.imagine?.(seen, openStream(seedKey(index), 'imagine'), viewer);
    const imagined = withoutForbidden(() => imagine(view));
    const known = (of: unknown) => ({ view: engine.view(of, viewer), legalActions: engine.legalActions(of, viewer) });
    const what = `The state imagined after ${index} actions`;
    demandEqual(known(imagined), known(state), `${what} can be told from the real one`);
    demandEqual(deserialize(engine, JSON.stringify(imagined)), imagined, `${what} loads as another`);
    demandEqual(imagine(copyOf(view)), imagined, `${what} differs when the view has been sent as JSON`);
  });
}
