import { type Bot, type Engine, openStream, type Random, type Seed, seedKey, validate } from '@stepcade/core';
import { botSchema, object, requireEngine, safeInteger, seatsToMove } from '@stepcade/core/internal';
import fc from 'fast-check';
import * as v from 'valibot';

/**
 * How {@link playthroughs} and {@link laws} generate games.
 *
 * @category Testing with games
 */
export interface PlayOptions<Config, State, Action, View> {
  /** The game's options to choose from, as an array or a fast-check arbitrary. Left out, the defaults are played. */
  readonly configs?: readonly Config[] | fc.Arbitrary<Config>;
  /**
   * Bots to mix in with random play, which by itself seldom gets far. They make 0, 50, 90 or 100% of a game's moves.
   */
  readonly bots?: readonly Bot<View, Action>[];
  /**
   * Who takes turns, in a multiplayer game.
   * @defaultValue The engine's `seats`, or else its schedule's `player`
   */
  readonly players?: readonly string[];
  /**
   * Returns actions that are never listed as legal, such as the host's, to play about one time in ten. They may be ones
   * that the rules reject. Left out, the host follows the engine's `schedule`.
   */
  readonly extraActions?: (state: State, random: Random) => readonly Action[];
  /**
   * The most actions in a game, from 0 up.
   * @defaultValue `100`
   */
  readonly length?: number;
}

/**
 * A generated game. To play it, `init` with its seed and options and `step` each action, or pass it to
 * {@link core.recordReplay | recordReplay}.
 *
 * @category Testing with games
 */
export interface Playthrough<Config, Action> {
  /** The game's seed. */
  readonly seed: Seed;
  /** Its options, or `undefined` for the defaults. */
  readonly config: Config | undefined;
  /** Its actions, in order. */
  readonly actions: readonly Action[];
}

const isChoice = (input: unknown) => (Array.isArray(input) ? input.length > 0 : 'generate' in Object(input));

export const playFields = {
  configs: v.optional(v.custom(isChoice, 'a list of at least one, or an arbitrary')),
  bots: v.optional(v.array(botSchema, 'a list')),
  players: v.optional(v.array(v.string('expected text'), 'a list')),
  extraActions: v.optional(v.function('a function')),
  length: v.optional(safeInteger(), 100),
};

/**
 * Makes a fast-check arbitrary of games, played by random legal moves and bots, to fuzz your own code with realistic
 * states. A failing game shrinks towards fewer actions.
 *
 * @param engine - The game to play.
 * @param options - The options, bots and length of the games.
 * @returns An arbitrary for `fc.property`.
 * @throws {@link core.StepcadeError} `invalid-argument` for a bad `length`, or nothing to choose from in `configs`.
 *
 * @example
 * ```ts
 * import fc from 'fast-check';
 * import { columns } from 'stepcade/columns';
 * import { playthroughs } from 'stepcade/testing';
 *
 * const scoreNeverFalls = fc.property(playthroughs(columns, { length: 20 }), ({ seed, config, actions }) => {
 *   let state = columns.init(seed, config);
 *   return actions.every((action) => {
 *     const before = columns.status(state).score;
 *     state = columns.step(state, action).state;
 *     return columns.status(state).score >= before;
 *   });
 * });
 * console.log(fc.check(scoreNeverFalls, { numRuns: 5, seed: 1 }).failed); // => false
 * ```
 *
 * @category Testing with games
 */
export function playthroughs<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  options: NoInfer<PlayOptions<Config, State, Action, View>> = {},
): fc.Arbitrary<Playthrough<Config, Action>> {
  requireEngine(engine);
  const { length } = validate(object(playFields), options, 'invalid-argument');
  const { configs = [undefined] } = options;
  return fc
    .record({
      actions: fc.noBias(fc.integer({ min: 0, max: 2 * length })).map((count) => Math.min(count, length)),
      seed: fc.oneof(fc.nat(255), fc.maxSafeInteger(), fc.string({ unit: 'binary' })),
      config: 'generate' in configs ? configs : fc.noBias(fc.constantFrom<Config | undefined>(...configs)),
      dice: fc.noShrink(fc.noBias(fc.nat())),
    })
    .map(({ seed, config, actions, dice }) => ({
      seed,
      config,
      actions: play(engine, options, engine.init(seed, config), actions, openStream(seedKey(dice), 'play')),
    }));
}

function play<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  { bots = [], players, extraActions }: PlayOptions<Config, State, Action, View>,
  start: State,
  length: number,
  random: Random,
): Action[] {
  const schedule = extraActions ? undefined : engine.schedule;
  const seats = (players ?? engine.seats?.(start) ?? [schedule?.player]).map((player) => ({
    player,
    bot: bots.length ? random.pick(bots)() : null,
  }));
  const botPercent = random.pick([0, 50, 90, 100]);
  const actions: Action[] = [];
  let sent = 0;
  for (let state = start; actions.length < length; ) {
    const due = schedule && !engine.status(state).over ? schedule.next(state, sent) : 'play';
    if (due === 'end') break;
    if (due !== 'play') {
      sent++;
      actions.push(due);
      state = engine.step(state, due).state;
      continue;
    }
    const toMove: readonly unknown[] = seatsToMove(engine, state);
    const movers = seats.filter(({ player }) => toMove.includes(player));
    const { player, bot } = random.pick(movers.length > 0 ? movers : seats);
    const legal = engine.legalActions(state, player);
    const extra = engine.status(state).over ? [] : (extraActions?.(state, random) ?? []);
    let action: Action;
    if (extra.length > 0 && (legal.length === 0 || random.int(10) === 0)) action = random.pick(extra);
    else if (legal.length === 0) break;
    else if (bot && random.int(100) < botPercent) action = bot(engine.view(state, player), legal, random, player);
    else action = anyOf(legal, random);
    actions.push(action);
    state = engine.step(state, action).state;
  }
  return actions;
}

export const typeOf = (value: unknown): unknown => (value as { type?: unknown } | null)?.type;

/** Picks a type first, so that thirty placements do not drown out one key. A tick is given a random length. */
function anyOf<Action>(legal: readonly Action[], random: Random): Action {
  const type = random.pick([...new Set(legal.map(typeOf))]);
  if (type === 'tick') return { type, n: 1 + random.int(random.pick([4, 40, 400])) } as Action;
  return random.pick(legal.filter((action) => typeOf(action) === type));
}
