import * as v from 'valibot';
import type { AnyEngine, Engine, Schedule, Seed, Step } from '../contract';
import { describe, fail } from '../error';
import type { Limits } from '../limits';
import { parseSeed } from '../random/key';
import { isOnSchedule } from '../schedule';
import { object, safeInteger, scheduleSchema } from '../schema';
import { validate } from '../validate';
import type { Replay } from './format';
import { createJournal } from './journal';
import { limitsSchema } from './limits';
import { resultAt } from './result';

/** The game to record. */
export interface RecordOptions<Config, State = unknown, Action = unknown> {
  readonly seed: Seed;
  readonly config?: Config;
  /** Whose score the replay gives, in a game of several players. */
  readonly player?: string;
  /** Actions between checkpoints, 100 by default. With 1, a replay that diverges names the very action. */
  readonly checkpointEvery?: number;
  /**
   * The schedule that the replay will be verified against: the engine's own by default. You still send the host's
   * actions. Its ticks are then kept apart, where others are merged.
   */
  readonly schedule?: Schedule<State, Action>;
  /** Other limits than the defaults. A replay that needs them verifies only under them. */
  readonly limits?: Partial<Limits>;
}

/** A game in progress that remembers how it got there. */
export interface Recorder<Config, State, Action, Event, Reason extends string = string> {
  readonly state: State;
  /**
   * Plays an action, and records it unless it is rejected. One that would take the replay past its limits throws
   * `too-large` and is not played, so the recording so far stays good.
   */
  step(action: Action): Step<State, Event, Reason>;
  /** The game so far. Play can go on afterwards. */
  replay(): Replay<Config, Action>;
}

const optionsSchema = object({
  seed: v.unknown(),
  config: v.optional(v.unknown()),
  player: v.optional(v.string('text')),
  checkpointEvery: v.optional(safeInteger(1), 100),
  schedule: v.optional(scheduleSchema),
  limits: limitsSchema,
});

/** Starts a game that is recorded step by step. */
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

/** Plays a list of actions and returns their replay. Rejected actions are left out. */
export function recordReplay<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  game: NoInfer<RecordOptions<Config, State, Action> & { readonly actions: Iterable<Action> }>,
): Replay<Config, Action> {
  const { actions, ...options } = game ?? {};
  if (typeof actions?.[Symbol.iterator] !== 'function') {
    fail('invalid-argument', 'actions', `expected a list of actions, got ${describe(actions)}`);
  }
  const recorder = createQuietRecorder(engine, options);
  for (const action of actions) recorder.step(action);
  return recorder.replay();
}
