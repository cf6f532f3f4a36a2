import * as v from 'valibot';
import type { AnyEngine, Engine, Schedule, Seed, Step } from '../contract';
import { describe, fail } from '../error';
import type { Limits } from '../limits';
import { parseSeed } from '../random/key';
import { requireEngine } from '../require';
import { isOnSchedule } from '../schedule';
import { object, safeInteger, scheduleSchema } from '../schema';
import { validate } from '../validate';
import type { Replay } from './format';
import { createJournal } from './journal';
import { limitsSchema } from './limits';
import { resultAt } from './result';

/**
 * The options of {@link createRecorder} and {@link recordReplay}.
 *
 * @category Replays
 */
export interface RecordOptions<Config, State = unknown, Action = unknown> {
  /** The seed to start the game from. */
  readonly seed: Seed;
  /** The game's options. Those left out take their defaults. */
  readonly config?: Config;
  /**
   * Whose score the replay gives, in a multiplayer game.
   * @defaultValue The `player` of `schedule`, if that option is given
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
  readonly schedule?: Schedule<State, Action>;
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
export interface Recorder<Config, State, Action, Event, Reason extends string = string> {
  /** The current state. */
  readonly state: State;
  /**
   * Plays an action on the current state, and records it unless it is rejected.
   *
   * @param action - What to play.
   * @returns What {@link Engine.step} returns.
   * @throws {@link StepcadeError} `invalid-action` for a malformed action, and `too-large` for one that would take the
   *   replay past its limits. Neither is played, so the recording stays good.
   */
  step(action: Action): Step<State, Event, Reason>;
  /**
   * Takes the replay of the game so far. Play can go on afterwards.
   *
   * @returns A replay that later actions do not change.
   */
  replay(): Replay<Config, Action>;
}

const optionsSchema = object({
  seed: v.unknown(),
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
 * @returns A recorder at the start of the game.
 * @throws {@link StepcadeError} `invalid-seed`, `invalid-option` for a bad `config`, and `invalid-argument` for any
 *   other bad option.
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
export function createRecorder<Config, State, Action, Event, View, Reason extends string>(
  engine: Engine<Config, State, Action, Event, View, Reason>,
  options: NoInfer<RecordOptions<Config, State, Action>>,
): Recorder<Config, State, Action, Event, Reason> {
  const recorder = startRecording(engine, options, { keepsEvents: true });
  return recorder as Recorder<Config, State, Action, Event, Reason>;
}

/** A recorder for a caller who wants no events, so that a long tick can let them go. */
export function createQuietRecorder<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  options: NoInfer<RecordOptions<Config, State, Action>>,
): Recorder<Config, State, Action, unknown> {
  const recorder = startRecording(engine, options, { keepsEvents: false });
  return recorder as Recorder<Config, State, Action, unknown>;
}

function startRecording(
  engine: AnyEngine,
  options: RecordOptions<unknown>,
  { keepsEvents }: { readonly keepsEvents: boolean },
): Recorder<unknown, unknown, unknown, unknown> {
  requireEngine(engine);
  const checked = validate(optionsSchema, options, 'invalid-argument');
  const { player = options.schedule?.player } = checked;
  const seed = parseSeed(options.seed);
  const config = engine.parseConfig(options.config === undefined ? {} : options.config);
  const journal = createJournal({ engine, within: checked.limits, keepsEvents }, checked.checkpointEvery, [
    seed,
    config,
    player,
  ]);
  let state = engine.init(seed, config);
  // Only ticks are merged, so only they need telling apart. A schedule is not asked about a game that has left it.
  let schedule = engine.realTime === false ? undefined : (options.schedule ?? engine.schedule);
  let sent = 0;

  return {
    get state() {
      return state;
    },
    step(input) {
      const action = engine.parseAction(input);
      const due = schedule?.next(state, sent) ?? 'play';
      const isFollowed = schedule !== undefined && isOnSchedule(engine, due, action, player);
      const isHosts = isFollowed && due !== 'play';
      const result = journal.play(state, action, isHosts);
      if (!result.ok) return result;
      state = result.state;
      if (isHosts) sent++;
      if (!isFollowed) schedule = undefined;
      return result;
    },
    replay() {
      return {
        format: 1,
        engine: engine.id,
        rulesVersion: engine.rulesVersion,
        seed,
        config,
        ...(player === undefined ? {} : { player }),
        ...journal.listsAt(state),
        result: resultAt(engine, state, player),
      };
    },
  };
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
export function recordReplay<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  game: NoInfer<
    RecordOptions<Config, State, Action> & {
      /** The actions, in order. Those that the rules reject are left out of the replay. */
      readonly actions: Iterable<Action>;
    }
  >,
): Replay<Config, Action> {
  const { actions, ...options } = game ?? {};
  if (typeof actions?.[Symbol.iterator] !== 'function') {
    fail('invalid-argument', 'actions', `expected a list of actions, got ${describe(actions)}`);
  }
  const recorder = createQuietRecorder(engine, options);
  for (const action of actions) recorder.step(action);
  return recorder.replay();
}
