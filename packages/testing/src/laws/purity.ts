import { isContainer } from '@stepcade/core/internal';
import { withoutForbidden } from './forbidden';
import { copyOf, demand, demandEqual, statesOf, stepsOf, type Trial } from './trial';

/** Overwrites everything in a value, as a caller might once it has handed it over. */
function scribbleOn(value: unknown): void {
  if (!isContainer(value)) return;
  for (const [key, inner] of Object.entries(value)) {
    scribbleOn(inner);
    Reflect.set(value, key, 'scribble');
  }
}

/** Nothing changes its arguments, and nothing that a caller goes on holding is part of a state. */
export function pure({ engine, game, viewers, random }: Trial): void {
  const options = copyOf(game.config);
  let state = engine.init(game.seed, options);
  const start = copyOf(state);
  demandEqual(options, copyOf(game.config), 'init changed its options');
  scribbleOn(options);
  demandEqual(copyOf(state), start, 'Changing the options after init changed the state');

  for (const viewer of viewers) scribbleOn([engine.view(state, viewer), engine.legalActions(state, viewer)]);
  demandEqual(copyOf(state), start, 'Changing a view or a legal action changed the state');

  const play = (before: unknown, action: unknown) => {
    const viewer = random.pick(viewers);
    engine.view(before, viewer);
    engine.legalActions(before, viewer);
    engine.status(before, viewer);
    return engine.step(before, action).state;
  };

  // In strict code, such as a module, writing to a frozen object throws.
  const frozen = new WeakSet<object>();
  for (const action of game.actions) state = play(freezeAll(state, frozen), freezeAll(copyOf(action), frozen));

  // Other code writes in silence, so the game is played again unfrozen, and its arguments compared.
  state = engine.init(game.seed, game.config);
  for (const [index, action] of game.actions.entries()) {
    const given = { state, action: copyOf(action) };
    const before = JSON.stringify(given);
    state = play(given.state, given.action);
    demand(JSON.stringify(given) === before, `Action ${index} changed its arguments`);
  }
}

/** A state may be frozen on the outside only, so this goes into every part that it has not frozen itself. */
function freezeAll<Value>(value: Value, frozen: WeakSet<object>): Value {
  if (!isContainer(value) || ArrayBuffer.isView(value) || frozen.has(value)) return value;
  frozen.add(Object.freeze(value));
  for (const inner of Object.values(value)) freezeAll(inner, frozen);
  return value;
}

/** The same seed, options and actions give the same states and events, and those show the same. */
export function deterministic(trial: Trial): void {
  const { engine, game, viewers } = trial;
  const shownOf = (state: unknown) =>
    viewers.map((viewer) => {
      const view = engine.view(state, viewer);
      const legal = engine.legalActions(state, viewer);
      return { view, legal, text: engine.render(view), status: engine.status(state, viewer) };
    });
  const run = () => {
    const steps = Array.from(stepsOf(trial));
    const start = engine.init(game.seed, game.config);
    const samples = [start, steps[steps.length >> 1]?.before ?? start, steps.at(-1)?.result.state ?? start];
    return { steps, shown: samples.map(shownOf), fingerprints: samples.map((state) => engine.fingerprint(state)) };
  };
  const first = withoutForbidden(run);
  demandEqual(run(), first, 'A second run differs');
  demandEqual(engine.init(`${game.seed}`, game.config), statesOf(trial)[0], 'The seed as text gives another game');
}

function fault(value: unknown, sound: Set<unknown>): string | null {
  if (value === null || typeof value === 'string' || typeof value === 'boolean' || sound.has(value)) return null;
  if (typeof value === 'number')
    return Object.is(value, -0) ? ' is -0' : Number.isFinite(value) ? null : ` is ${value}`;
  if (typeof value !== 'object') return ` is ${value === undefined ? 'undefined' : `a ${typeof value}`}`;
  const isList = Array.isArray(value);
  if (!isList && Object.getPrototypeOf(value) !== Object.prototype) return ` is a ${value.constructor?.name}`;
  for (const key of isList ? value.keys() : Object.keys(value)) {
    const inner = fault(Reflect.get(value, key), sound);
    if (inner !== null) return `.${key}${inner}`;
  }
  sound.add(value); // states share most of their parts
  return null;
}

/** A state holds nothing that JSON would lose or change. */
export function plainJson(trial: Trial): void {
  const sound = new Set();
  statesOf(trial).forEach((state, index) => {
    const place = fault(state, sound);
    demand(place === null, `After ${index} actions, state${place}`);
  });
}
