import { deserialize, openStream, seedKey } from '@stepcade/core';
import { isContainer, isSameJson, seatsToMove, typeOf } from '@stepcade/core/internal';
import { withoutForbidden } from './forbidden';
import { copyOf, demand, demandEqual, type Stepped, statesOf, stepsOf, type Trial } from './trial';

/** The value with every copy of one text replaced by another, sharing whatever holds none. */
function replaced(value: unknown, from: string, to: string): unknown {
  if (!isContainer(value)) return value === from ? to : value;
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
    const known = (of: unknown) => ({
      view: engine.view(of, viewer),
      legalActions: engine.legalActions(of, viewer),
      // A room sends each seat its score.
      score: engine.status(of).over ? null : engine.status(of, viewer).score,
    });
    demandEqual(known(twin), known(state), `After ${index} actions, a secret shows to ${viewer ?? 'a spectator'}`);
  });
}

/** A copy of a state with what a viewer may not know changed: by the test's own `disguise`, or else by `imagine`. */
function twinOf({ engine, options, random }: Trial, state: unknown, viewer: string | undefined): unknown {
  return options.disguise?.(state, viewer, random) ?? engine.imagine?.(engine.view(state, viewer), random, viewer);
}

/** Each place in which two values differ, with the items of a list taken as one place, and what the first has there. */
function differences(a: unknown, b: unknown, path = ''): { path: string; value: unknown }[] {
  if (a === b) return [];
  if (typeof a !== 'object' || !a) return [{ path, value: a }];
  const other = typeof b === 'object' && b ? b : {};
  return Object.keys({ ...a, ...other }).flatMap((key) =>
    differences(Reflect.get(a, key), Reflect.get(other, key), Array.isArray(a) ? path : `${path}.${key}`),
  );
}

function countIn(value: unknown, sought: unknown): number {
  if (!isContainer(value)) return Number(value === sought);
  return Object.values(value).reduce((sum: number, inner) => sum + countIn(inner, sought), 0);
}

/** How many disguises show which places of a state are secret. */
const DISGUISES = 4;

/** Other ways in which a step might have gone, unseen by a viewer: other secrets before it, or another seat's other choice. */
function alternativesTo(trial: Trial, { before, action }: Stepped, viewer: string | undefined) {
  const { engine, random } = trial;
  const lists = seatsToMove(engine, before).map((seat) => ({ seat, legal: engine.legalActions(before, seat) }));
  const actor = lists.find(({ legal }) => legal.some((listed) => isSameJson(engine.parseAction(listed), action)));
  const choices = actor && actor.seat !== viewer ? actor.legal.filter((each) => typeOf(each) === typeOf(action)) : [];
  const twin = twinOf(trial, before, viewer);
  // A twin with another key would differ in the chance that is yet to come, which events may well tell.
  const key = Reflect.get(Object(before), 'key');
  const sameChance = typeof key === 'string' ? replaced(twin, Reflect.get(Object(twin), 'key'), key) : twin;
  const disguised = { other: engine.step(sameChance, action), isDisguised: true };
  if (choices.length < 2) return [disguised];
  return [disguised, { other: engine.step(before, random.pick(choices)), isDisguised: false }];
}

const OTHER_KEYS = 32;

/** Two draws that both leave their usual value this often, and always together, are one draw. */
const LEAST_SURPRISES = 8;

/** The same step under other keys, each played only when it is asked for. */
function* withOtherKeys({ engine, game }: Trial, { before, action }: Stepped) {
  const key = seedKey(game.seed);
  for (let count = 0; count < OTHER_KEYS; count++) {
    yield engine.step(replaced(before, key, seedKey(`${key} ${count}`)), action);
  }
}

/** Whether a step's events tell of chance that it drew. A twin's may then differ just because its streams stand elsewhere. */
function tellsOfChance(trial: Trial, stepped: Stepped): boolean {
  for (const { events } of withOtherKeys(trial, stepped)) if (!isSameJson(events, stepped.result.events)) return true;
  return false;
}

/** Each number, text and flag in a value, by its path. */
function leavesOf(value: unknown, path = '', found = new Map<string, unknown>()): Map<string, unknown> {
  if (!isContainer(value)) return found.set(path, value);
  for (const [key, inner] of Object.entries(value)) leavesOf(inner, `${path}.${key}`, found);
  return found;
}

/** What a path holds in each of these, as one text. Null if it hardly varies. */
function columnOf(rows: readonly Map<string, unknown>[], path: string): string | null {
  const column = rows.map((row) => row.get(path));
  const isVaried = column.every((usual) => column.filter((each) => each !== usual).length >= LEAST_SURPRISES);
  return isVaried ? JSON.stringify(column) : null;
}

/** A secret that the step itself draws, such as a new hand, must not be in the events under every key. */
function drawsStaySecret(trial: Trial, stepped: Stepped, viewer: string | undefined): void {
  const { engine } = trial;
  if (!tellsOfChance(trial, stepped)) return;
  const { state } = stepped.result;
  const real = leavesOf(state);
  const twins = Array.from({ length: DISGUISES }, () => leavesOf(twinOf(trial, state, viewer)));
  const secrets = [...real.keys()].filter((path) => twins.some((twin) => twin.get(path) !== real.get(path)));
  const steps = [...withOtherKeys(trial, stepped)];
  const states = steps.map((step) => leavesOf(step.state));
  const heard = steps.map((step) => leavesOf(engine.visibleEvents(step.events, viewer)));
  const told = new Set([...heard[0].keys()].map((path) => columnOf(heard, path)));
  const views = steps.map((step) => JSON.stringify(engine.view(step.state, viewer)));
  // A view may show a value in another form, as a board does a hole. It does not if it stays while the value changes.
  const isUnseen = (path: string) =>
    views.some((view, at) => states[views.indexOf(view)].get(path) !== states[at].get(path));
  for (const path of secrets) {
    const column = columnOf(states, path);
    const isLeaked = column !== null && told.has(column) && isUnseen(path);
    demand(!isLeaked, `The events of action ${stepped.index} tell ${viewer ?? 'a spectator'} a secret: state${path}`);
  }
}

/** Where two steps differ only in what is still secret afterwards, a viewer hears the same events. */
export function eventsKeepSecrets(trial: Trial): void {
  const { engine, viewers, random } = trial;
  for (const stepped of stepsOf(trial)) {
    const { index, result } = stepped;
    if (!result.ok || result.events.length === 0 || engine.status(result.state).over) continue;
    const viewer = random.pick(viewers);
    drawsStaySecret(trial, stepped, viewer);
    const heard = engine.visibleEvents(result.events, viewer);
    for (const { other, isDisguised } of alternativesTo(trial, stepped, viewer)) {
      if (!other.ok || !isSameJson(engine.view(other.state, viewer), engine.view(result.state, viewer))) continue;
      const told = differences(heard, engine.visibleEvents(other.events, viewer));
      const changed = differences(result.state, other.state);
      // What has left the game, such as a card that was played face up, is no longer a secret.
      const isGone = told.some(({ value }) => countIn(result.state, value) < countIn(other.state, value));
      if (told.length === 0 || changed.length === 0 || isGone) continue;
      if (isDisguised && tellsOfChance(trial, stepped)) continue;
      const twins = Array.from({ length: DISGUISES }, () => twinOf(trial, result.state, viewer));
      const secret = new Set(twins.flatMap((twin) => differences(result.state, twin)).map(({ path }) => path));
      const telling = `tell ${viewer ?? 'a spectator'} a secret, in their field ${told[0].path}`;
      demand(!changed.every(({ path }) => secret.has(path)), `The events of action ${index} ${telling}`);
    }
  }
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
