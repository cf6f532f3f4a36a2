import * as v from 'valibot';
import type { AnyEngine, Seed, Step } from '../contract';
import { describe, fail, StepcadeError } from '../error';
import type { Limits } from '../limits';
import { createReferee, type Referee, type Terms } from '../referee/referee';
import { requireEngine } from '../require';
import { object, safeInteger, scheduleSchema } from '../schema';
import type { ActionOf, ConfigOf, EventOf, ReasonOf, ScheduleOf, StateOf } from '../type-helpers';
import { validate } from '../validate';
import { versionFor } from '../versions';
import type { Replay } from './format';
import { limitsSchema } from './limits';
import { verifyReplay } from './verify';

/**
 * The options of {@link createRecorder} and {@link recordReplay}.
 *
 * @category Replays
 */
export interface RecordOptions<E extends AnyEngine = AnyEngine> {
  /** The seed to start the game from. Only with `resume` may it be left out. */
  readonly seed?: Seed;
  /** The game's options. Those left out take their defaults. */
  readonly config?: ConfigOf<E>;
  /**
   * A replay to continue, as JSON text or parsed, by the rules of its version. It must verify, and match any `seed` or
   * `config` that is given too. `null` starts a new game.
   */
  readonly resume?: unknown;
  /**
   * Whose score the replay gives, in a multiplayer game.
   * @defaultValue That of the resumed replay, or of the schedule if the game keeps to it
   */
  readonly player?: string;
  /**
   * The actions between checkpoints, from 1 up. With 1, a replay that diverges names the exact action, but is larger.
   * @defaultValue `100`
   */
  readonly checkpointEvery?: number;
  /**
   * The schedule that the replay will be verified against. You still send the host's actions; this keeps the host's
   * ticks from being merged with the player's.
   * @defaultValue The engine's own {@link Engine.schedule | schedule}
   */
  readonly schedule?: ScheduleOf<E>;
  /**
   * Caps on the replay's size. A replay that needs raised ones verifies only under them.
   * @defaultValue {@link core.limits | limits}
   */
  readonly limits?: Partial<Limits>;
}

/**
 * A game in progress that records its own replay, from {@link createRecorder}.
 *
 * @category Replays
 */
export interface Recorder<E extends AnyEngine = AnyEngine> {
  /** The current state. */
  readonly state: StateOf<E>;
  /**
   * Plays an action on the current state, and records it unless it is rejected.
   *
   * @param action - What to play.
   * @returns What {@link Engine.step} returns.
   * @throws {@link StepcadeError} `invalid-action` for a malformed action, and `too-large` for one that would take the
   *   replay past its limits. Neither is played, so the recording stays good.
   */
  step(action: ActionOf<E>): Step<StateOf<E>, EventOf<E>, ReasonOf<E>>;
  /**
   * Takes the replay of the game so far. Play can go on afterwards.
   *
   * @returns A replay that later actions do not change.
   */
  replay(): Replay<ConfigOf<E>, ActionOf<E>>;
}

const optionsSchema = object({
  seed: v.optional(v.unknown()),
  resume: v.optional(v.unknown()),
  config: v.optional(v.unknown()),
  player: v.optional(v.string('expected text')),
  checkpointEvery: v.optional(safeInteger(1), 100),
  schedule: v.optional(scheduleSchema),
  limits: limitsSchema,
});

/**
 * Starts a game and records it as it is played, for a game loop or a server of your own. A
 * {@link runtime.createLiveGame | live game} records itself.
 *
 * @param engine - The game to play.
 * @param options - The seed, the game's options, and how to record.
 * @returns A recorder at the start of the game, or where `resume` stops.
 * @throws {@link StepcadeError} `invalid-seed`, `invalid-option` for a bad `config`, and `invalid-argument` for any
 *   other bad option. If `resume` does not verify: `invalid-replay`, `unsupported` or `too-large`.
 *
 * @example
 * ```ts
 * import { createRecorder } from 'stepcade/core';
 * import { tetromino } from 'stepcade/tetromino';
 *
 * const recorder = createRecorder(tetromino, { seed: 42 });
 * recorder.step({ type: 'tick' });
 * recorder.step({ type: 'tick' });
 * recorder.step({ type: 'hardDrop' });
 * console.log(recorder.replay().actions); // => [ { type: 'tick', n: 2 }, { type: 'hardDrop' } ]
 * ```
 *
 * @category Replays
 */
export function createRecorder<E extends AnyEngine>(engine: E, options: RecordOptions<E>): Recorder<E>;
export function createRecorder(engine: AnyEngine, options: RecordOptions): Recorder {
  const referee = startRecording(engine, options, true);
  return {
    get state() {
      return referee.state;
    },
    step: (action) => referee.follow(referee.engine.parseAction(action)),
    replay: referee.replay,
  };
}

function startRecording(engine: AnyEngine, options: RecordOptions, keepsEvents: boolean): Referee {
  requireEngine(engine);
  const { checkpointEvery, limits } = validate(optionsSchema, options, 'invalid-argument');
  return openGame(engine, options, { checkpointEvery, limits, keepsEvents }).referee;
}

interface Opening extends Partial<Pick<Terms, 'seed' | 'config' | 'player' | 'schedule'>> {
  readonly resume?: unknown;
}

/** A recorded game that is new, or that has followed the replay in `resume`. `onPlayed` hears of those actions too. */
export function openGame(
  engine: AnyEngine,
  { seed, config, resume, player, schedule }: Opening,
  terms: Pick<Terms, 'checkpointEvery' | 'limits' | 'keepsEvents' | 'onPlayed'>,
): { readonly referee: Referee; readonly player: string | undefined } {
  if (resume === undefined || resume === null) {
    if (seed === undefined) fail('invalid-argument', 'seed', 'it is missing');
    return { referee: createReferee(engine, { ...terms, seed, config, player, schedule, record: true }), player };
  }
  // A game that has been played has cost its work already, so a limit that nobody asked for could only lose it.
  const limits = terms.limits ?? { work: Infinity };
  const verdict = verifyReplay(engine, resume, { seed, config: config ?? 'any', schedule: 'any', limits });
  if (!verdict.ok) {
    const { reason, message } = verdict;
    const code = reason === 'too-large' || reason === 'unsupported' ? reason : 'invalid-replay';
    throw new StepcadeError(code, `Cannot resume the game. ${message}`, 'resume');
  }
  const { replay } = verdict;
  const rules = versionFor(engine, replay);
  // A replay of another player than the schedule's cannot have kept to it.
  const entrant = (schedule === 'any' ? undefined : (schedule ?? rules.schedule))?.player;
  const hasStrayed = entrant !== undefined && entrant !== replay.player;
  const setup = {
    seed: replay.seed,
    config: replay.config,
    player: player ?? replay.player,
    schedule: hasStrayed ? ('any' as const) : schedule,
  };
  const referee = createReferee(rules, { ...terms, ...setup, record: true });
  for (const action of replay.actions) referee.follow(action);
  return { referee, player: setup.player };
}

/**
 * Makes a replay from actions that you already have. To record them as they come, use {@link createRecorder}.
 *
 * @param engine - The game to play.
 * @param game - The {@link RecordOptions}, and the `actions` to play.
 * @returns The replay.
 * @throws {@link StepcadeError} `invalid-action` for a malformed action, `too-large` past the limits, and whatever
 *   {@link createRecorder} throws.
 *
 * @example
 * ```ts
 * import { recordReplay } from 'stepcade/core';
 * import { tetromino } from 'stepcade/tetromino';
 *
 * const replay = recordReplay(tetromino, { seed: 42, actions: [{ type: 'hardDrop' }] });
 * console.log(replay.result); // => { over: false, score: 127 }
 * ```
 *
 * @category Replays
 */
export function recordReplay<E extends AnyEngine>(
  engine: E,
  game: RecordOptions<E> & {
    /** The actions, in order. Those that the rules reject are left out of the replay. */
    readonly actions: Iterable<ActionOf<E>>;
  },
): Replay<ConfigOf<E>, ActionOf<E>>;
export function recordReplay(engine: AnyEngine, game: RecordOptions & { readonly actions: Iterable<unknown> }): Replay {
  const { actions, ...options } = game ?? {};
  if (typeof actions?.[Symbol.iterator] !== 'function') {
    fail('invalid-argument', 'actions', `expected a list of actions, got ${describe(actions)}`);
  }
  const referee = startRecording(engine, options, false);
  for (const action of actions) referee.follow(referee.engine.parseAction(action));
  return referee.replay();
}
