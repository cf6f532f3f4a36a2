import { deepFreeze } from '@stepcade/core/internal';
import { copyOf, demandEqual, type Trial } from './trial';

/** Overwrites everything in a value, as a caller might once it has handed it over. */
function scribbleOn(value: unknown): void {
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    scribbleOn(inner);
    Reflect.set(value, key, 'scribble');
  }
}

/** Nothing changes its arguments, and nothing that a caller goes on holding is part of a state. */
export function pure({ engine, game, viewers }: Trial): void {
  const options = copyOf(game.config);
  let state = engine.init(game.seed, options);
  const start = copyOf(state);
  demandEqual(options, copyOf(game.config), 'init changed its options');
  scribbleOn(options);
  demandEqual(copyOf(state), start, 'Changing the options after init changed the state');

  for (const viewer of viewers) scribbleOn([engine.view(state, viewer), engine.legalActions(state, viewer)]);
  demandEqual(copyOf(state), start, 'Changing a view or a legal action changed the state');

  // Modules are strict code, in which writing to a frozen object throws.
  for (const action of game.actions) state = engine.step(deepFreeze(state), deepFreeze(copyOf(action))).state;
}
