import {
  type ActionOf,
  type AnyEngine,
  type BotOf,
  type ConfigOf,
  openStream,
  type Random,
  type Seed,
  type StateOf,
  seedKey,
  validate,
} from '@stepcade/core';
import {
  botSchema,
  createReferee,
  object,
  type Referee,
  requireEngine,
  safeInteger,
  ticksIn,
  typeOf,
} from '@stepcade/core/internal';
import fc from 'fast-check';
import * as v from 'valibot';

/**
 * How {@link playthroughs} and {@link laws} generate games.
 *
 * @category Testing with games
 */
export interface PlayOptions<E extends AnyEngine = AnyEngine> {
  /** The game's options to choose from, as an array or a fast-check arbitrary. Left out, the defaults are played. */
  readonly configs?: readonly ConfigOf<E>[] | fc.Arbitrary<ConfigOf<E>>;
  /**
   * Bots to mix in with random play, which by itself seldom gets far. They make 0, 50, 90 or 100% of a game's moves.
   */
  readonly bots?: readonly BotOf<E>[];
  /**
   * Who takes turns, in a multiplayer game.
   * @defaultValue The engine's `seats`, or else its schedule's `player`
   */
  readonly players?: readonly string[];
  /**
   * Returns actions that are never listed as legal, such as the host's, to play about one time in ten. They may be ones
   * that the rules reject. Left out, the host follows the engine's `schedule`.
   */
  readonly extraActions?: (state: StateOf<E>, random: Random) => readonly ActionOf<E>[];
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
 * states. A failing game shrinks to the few actions that it needs, wherever in the game they came.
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
export function playthroughs<E extends AnyEngine>(
  engine: E,
  options?: PlayOptions<E>,
): fc.Arbitrary<Playthrough<ConfigOf<E>, ActionOf<E>>>;
export function playthroughs(engine: AnyEngine, options: PlayOptions = {}): fc.Arbitrary<Game> {
  requireEngine(engine);
  const { length } = validate(object(playFields), options, 'invalid-argument');
  return new Games(engine, options, length);
}

type Game = Playthrough<unknown, unknown>;

const SEEDS = fc.oneof(fc.nat(255), fc.maxSafeInteger(), fc.string());

/** A class, since that is how fast-check takes an arbitrary that shrinks in a way of its own. */
class Games extends fc.Arbitrary<Game> {
  constructor(
    private readonly engine: AnyEngine,
    private readonly options: PlayOptions,
    private readonly length: number,
  ) {
    super();
  }

  generate(source: fc.Random, bias: number | undefined): fc.Value<Game> {
    const { configs = [undefined] } = this.options;
    const random = openStream(seedKey(source.nextInt(0, 0x7fff_ffff)), 'play');
    const seed = SEEDS.generate(source, bias).value;
    const config = 'generate' in configs ? configs.generate(source, bias).value : random.pick(configs);
    // Half of all games are of the full length.
    const length = Math.min(this.length, random.int(2 * this.length + 1));
    const actions = play(this.engine, this.options, { seed, config }, length, random);
    return new fc.Value({ seed, config, actions }, undefined);
  }

  canShrinkWithoutContext(_value: unknown): _value is Game {
    return false;
  }

  shrink(game: Game): fc.Stream<fc.Value<Game>> {
    const { engine, options } = this;
    function* values() {
      for (const smaller of smallerThan(game)) {
        const actions = playable(engine, options, smaller);
        yield new fc.Value({ ...smaller, actions }, undefined);
      }
    }
    return new fc.Stream(values());
  }
}

/** Without ever shorter runs of its actions, the last first, and then with shorter ticks. */
function* smallerThan(game: Game): Generator<Game> {
  const { actions } = game;
  for (let size = actions.length; size > 0; size = Math.floor(size / 2)) {
    for (let end = actions.length; end >= size; end -= size) {
      yield { ...game, actions: [...actions.slice(0, end - size), ...actions.slice(end)] };
    }
  }
  for (const [at, action] of actions.entries()) {
    const n = Math.floor(ticksIn(action) / 2);
    if (n > 0)
      yield { ...game, actions: actions.map((each, index) => (index === at ? { ...Object(action), n } : each)) };
  }
}

const scheduleFor = ({ extraActions }: PlayOptions) => (extraActions ? 'any' : undefined);

/** What is left of a game's actions once others have been taken out: those that can still be played, in turn. */
function playable(engine: AnyEngine, options: PlayOptions, { seed, config, actions }: Game): unknown[] {
  const referee = createReferee(engine, { seed, config, schedule: scheduleFor(options) });
  const kept: unknown[] = [];
  for (const action of actions) {
    const step = referee.follow(engine.parseAction(action));
    if (!options.extraActions && !referee.isOnSchedule()) break;
    if (step.ok || options.extraActions) kept.push(action);
  }
  return kept;
}

function play(engine: AnyEngine, options: PlayOptions, setup: Omit<Game, 'actions'>, length: number, random: Random) {
  const { bots = [], extraActions } = options;
  const actions: unknown[] = [];
  const referee: Referee = createReferee(engine, {
    ...setup,
    schedule: scheduleFor(options),
    player: engine.schedule?.player,
    onPlayed: ({ action, isHosts }) => isHosts && actions.push(action),
  });
  const players = (options.players ?? referee.seats).map((seat) => ({
    seat,
    bot: bots.length > 0 ? random.pick(bots)() : null,
  }));
  const botPercent = random.pick([0, 50, 90, 100]);

  referee.start();
  while (actions.length < length && !referee.isOver()) {
    const { state } = referee;
    const toMove = referee.toMove();
    const movers = players.filter(({ seat }) => toMove.includes(seat));
    const { seat, bot } = random.pick(movers.length > 0 ? movers : players);
    const legal = engine.legalActions(state, seat);
    const extra = extraActions?.(state, random) ?? [];
    let action: unknown;
    if (extra.length > 0 && (legal.length === 0 || random.int(10) === 0)) action = random.pick(extra);
    else if (legal.length === 0) break;
    else if (bot && random.int(100) < botPercent) action = bot(engine.view(state, seat), legal, random, seat);
    else action = anyOf(legal, random);
    actions.push(action);
    referee.take(seat, action);
  }
  return actions.slice(0, length);
}

/** Picks a type first, so that thirty placements do not drown out one key. A tick is given a random length. */
function anyOf<Action>(legal: readonly Action[], random: Random): Action {
  const type = random.pick([...new Set(legal.map(typeOf))]);
  if (type === 'tick') return { type, n: 1 + random.int(random.pick([4, 40, 400])) } as Action;
  return random.pick(legal.filter((action) => typeOf(action) === type));
}
