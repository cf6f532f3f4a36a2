import type { AnyEngine } from '../contract';
import { fail } from '../error';
import { seedKey } from '../random/key';
import type { Random } from '../random/stream';
import { requireState } from '../require';
import { object } from '../schema';
import { seatsToMove, winnersOf } from '../seats';
import { ticksIn } from '../ticks';
import { validate } from '../validate';
import { playingEarlier } from '../versions';
import { membersOf, parseAction, plainTickCount, tickFields } from './actions';
import { cachedConfig } from './cache';
import { checkDefinition } from './check-definition';
import type { AnyDefinition, Defined, Definition, Header, Result, SeatedIf } from './definition';
import { isKnownAction } from './known-actions';
import { requireKept, validateEveryName } from './lossless';
import { accept, reject } from './results';
import { ownFields, readSave } from './saves';

/**
 * Makes an engine from a game's schemas and rules. The engine validates options, actions and saves, rejects actions
 * with `game-over` once the game has ended, handles ticks, and migrates old saves. Write no type arguments: all are
 * inferred from the definition.
 *
 * @param definition - The game's schemas and pure functions.
 * @returns An {@link core.Engine | Engine}. With `imagine` it is a {@link core.SearchableEngine | SearchableEngine},
 *   and with `seats` it is {@link core.Seated | Seated} too.
 * @throws {@link core.StepcadeError} `invalid-argument` if a part of the definition is missing, unknown or of the wrong
 *   type.
 * @see [The kit](../../../../docs/kit.md)
 *
 * @example A turn-based game for two
 * ```ts
 * import { accept, defineEngine } from 'stepcade/kit';
 * import * as v from 'valibot';
 *
 * const nim = defineEngine({
 *   id: 'nim',
 *   state: v.strictObject({ left: v.number(), turn: v.string() }),
 *   actions: { take: { count: v.picklist([1, 2]) } },
 *   init: () => ({ left: 10, turn: 'a' }),
 *   step: (state, { count }) => accept({ ...state, left: state.left - count, turn: state.turn === 'a' ? 'b' : 'a' }),
 *   legalActions: () => [{ type: 'take', count: 1 }, { type: 'take', count: 2 }],
 *   isOver: ({ left }) => left <= 0,
 *   score: () => 0,
 *   seats: () => ['a', 'b'],
 *   toMove: ({ turn }) => [turn],
 *   winners: ({ turn }) => [turn], // whoever takes the last stick loses
 *   view: ({ left }) => ({ left }),
 *   render: ({ left }) => `${left} left`,
 * });
 *
 * const { state } = nim.step(nim.init(1), { type: 'take', count: 2 });
 * console.log(nim.render(nim.view(state)), nim.toMove(state)); // => 8 left [ 'b' ]
 * ```
 *
 * @example A real-time game with an option
 * ```ts
 * import { accept, defineEngine } from 'stepcade/kit';
 * import * as v from 'valibot';
 *
 * const clicker = defineEngine({
 *   id: 'clicker',
 *   options: v.strictObject({ seconds: v.optional(v.number(), 10) }),
 *   state: v.strictObject({ clicks: v.number(), ticksLeft: v.number() }),
 *   actions: { click: {} },
 *   init: ({ config }) => ({ clicks: 0, ticksLeft: 60 * config.seconds }),
 *   step: (state) => accept({ ...state, clicks: state.clicks + 1 }),
 *   tick: (state, ticks) => accept({ ...state, ticksLeft: Math.max(0, state.ticksLeft - ticks) }),
 *   legalActions: () => [{ type: 'click' }],
 *   isOver: ({ ticksLeft }) => ticksLeft === 0,
 *   score: ({ clicks }) => clicks,
 *   view: ({ clicks, ticksLeft }) => ({ clicks, ticksLeft }),
 *   render: ({ clicks }) => `${clicks} clicks`,
 * });
 *
 * const clicked = clicker.step(clicker.init(1, { seconds: 2 }), { type: 'click' }).state;
 * const { state } = clicker.step(clicked, { type: 'tick', n: 120 });
 * console.log(clicker.status(state)); // => { over: true, score: 1 }
 * ```
 *
 * @category Defining a game
 */
export function defineEngine<
  const Id extends string,
  Own extends object,
  Actions,
  View,
  Stepped extends Result<Config, Id, Own>,
  Options = Record<string, never>,
  Checked = Options,
  Config = Checked,
  Ticked extends Result<Config, Id, Own> = never,
  Ends extends boolean = never,
  Imagined extends Own & { readonly config?: unknown } = never,
  Seats extends readonly string[] = never,
>(
  definition: Definition<Id, Options, Checked, Config, Own, Actions, View, Stepped, Ticked, Ends, Imagined, Seats>,
): SeatedIf<Seats, Header<Config, Id> & Own> &
  Defined<Options, Header<Config, Id> & Own, Actions, View, Stepped, Ticked, Ends, Imagined>;
export function defineEngine(definition: AnyDefinition): AnyEngine {
  checkDefinition(definition);
  const engine = {
    ...statesOf(definition),
    ...rulesOf(definition),
    ...given(definition, [
      'earlier',
      'scoreNeverFalls',
      'repeat',
      'isPlayerAction',
      'isPlacement',
      'schedule',
      'cost',
      'seats',
      'toMove',
      'winners',
    ]),
    id: definition.id,
    realTime: definition.tick !== undefined,
    render: definition.render,
    fingerprint: definition.fingerprint ?? ownFields,
    visibleEvents: definition.visibleEvents ?? ((events) => events),
  } as AnyEngine;
  const whole = definition.seats ? withSeats(engine) : engine;
  return definition.earlier?.length ? playingEarlier(whole) : whole;
}

const withSeats = (engine: AnyEngine): AnyEngine => ({
  ...engine,
  toMove: (state) => seatsToMove(engine, state),
  winners: (state) => winnersOf(engine, state),
});

type State = Header<object>;

/** The members that make a state: from a seed, from a save, and from a view. */
function statesOf(definition: AnyDefinition) {
  const { id, rulesVersion = 1, options = object({}), state: schema, migrations = [], imagine } = definition;
  const { resolve = (checked) => checked, copy = (state) => state } = definition;
  const format = migrations.length + 1;
  const readOptions = (input: unknown) => validateEveryName(options, input, 'invalid-option');
  const parseConfig = cachedConfig(readOptions, (checked) => {
    const config = resolve(checked);
    requireKept(config, (stored) => resolve(readOptions(stored)), 'options');
    return config;
  });
  let isSchemaTried = false;

  // A save that names no rules version is of the oldest, so the first version need not name itself.
  const headerOf = (config: object, key: string): State =>
    rulesVersion === 1 ? { engine: id, format, config, key } : { engine: id, format, rulesVersion, config, key };

  // Two spreads in one literal would take several times as long.
  const assemble = (header: State, own: object) => copy(Object.assign({}, own, header));

  return {
    rulesVersion,
    parseConfig,
    init(seed: string | number, config: unknown) {
      const key = seedKey(seed);
      const header = headerOf(parseConfig(config), key);
      const own = definition.init(header);
      requireNoClash(header, own as Partial<State>);
      if (!isSchemaTried) requireKept(ownFields(own), (saved) => validate(schema, saved, 'invalid-state'), 'state');
      isSchemaTried = true;
      return assemble(header, own);
    },
    parseState(input: unknown) {
      const { config, key, own } = readSave(input, { id, rulesVersion, migrations, schema, parseConfig });
      const state = assemble(headerOf(config as object, key), own);
      definition.check?.(state);
      return state;
    },
    ...(imagine && {
      imagine(view: unknown, random: Random, player?: string) {
        const own = imagine(view, random, player);
        return assemble(headerOf(parseConfig(own.config), randomKey(random)), own);
      },
    }),
  };
}

/** The members that play a state. */
function rulesOf(definition: AnyDefinition) {
  const { id, step, tick, legalActions, score, view, isOver = () => false } = definition;
  const members = membersOf({ ...definition.actions, ...(tick && { tick: tickFields }) });

  function checkAndStep(state: State, input: unknown) {
    requireState(state, id);
    const action = parseAction(members, input);
    if (tick && action.type === 'tick') return isOver(state) ? accept(state) : tick(state, ticksIn(action));
    return isOver(state) ? reject(state, 'game-over') : step(state, action as never);
  }

  return {
    parseAction: (input: unknown) => parseAction(members, input),
    step(state: State, input: unknown) {
      // The usual cases go first and by themselves, which keeps this small enough for the compiler to inline the rules.
      if (state?.engine === id && !isOver(state)) {
        const ticks = plainTickCount(input);
        if (ticks > 0 && tick !== undefined) return tick(state, ticks);
        if (isKnownAction(members, input)) return step(state, input as never);
      }
      return checkAndStep(state, input);
    },
    legalActions(state: State, player?: string) {
      if (isOver(requireState(state, id))) return [];
      const legal: readonly unknown[] = legalActions(state, player);
      return !tick || legal.some(ticksIn) ? legal : [...legal, { type: 'tick' }];
    },
    status: (state: State, player?: string) => ({ over: isOver(requireState(state, id)), score: score(state, player) }),
    view: (state: State, player?: string) => view(requireState(state, id), player),
  };
}

/** Those of the named members that a definition has. */
const given = (definition: AnyDefinition, names: readonly (keyof AnyDefinition)[]) =>
  Object.fromEntries(names.filter((name) => definition[name] !== undefined).map((name) => [name, definition[name]]));

/** A game's own field with one of the kit's names would be lost. */
function requireNoClash(header: State, own: Partial<State>): void {
  for (const name of ['engine', 'format', 'rulesVersion', 'config', 'key'] as const) {
    if (own?.[name] === undefined || own[name] === header[name]) continue;
    fail('invalid-argument', 'init', `it returned a field named ${name}, which is the kit's; rename yours`);
  }
}

function randomKey(random: Random): string {
  let key = '';
  while (key.length < 64) key += random.int(0x1_0000).toString(16).padStart(4, '0');
  return key;
}
