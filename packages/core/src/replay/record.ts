import * as v from 'valibot';
import type { Engine, Seed, Step } from '../contract';
import { describe, fail } from '../error';
import { limits } from '../limits';
import { parseSeed } from '../random/key';
import { object, total } from '../schema';
import { byteLength } from '../utf8';
import { validate } from '../validate';
import { type Checkpoint, checkpointHash, extendTick, overLimit, type Replay, ticksIn } from './format';

/** The game to record. */
export interface RecordOptions<Config> {
  readonly seed: Seed;
  readonly config?: Config;
  /** Whose score the replay gives, in a game of several players. */
  readonly player?: string;
  /** Actions between checkpoints, 100 by default. With 1, a replay that diverges names the very action. */
  readonly checkpointEvery?: number;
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

// Upper bounds on the text of a replay's other fields, of a checkpoint, and of a comma and the digits that a tick gains.
const HEADER_BYTES = 1000;
const CHECKPOINT_BYTES = 100;
const SPARE_BYTES = 6;

const optionsSchema = object({
  seed: v.unknown(),
  config: v.optional(v.unknown()),
  player: v.optional(v.string('text')),
  checkpointEvery: v.optional(total(1), 100),
});

/** Starts a game that is recorded step by step. */
export function createRecorder<Config, State, Action, Event, View, Reason extends string>(
  engine: Engine<Config, State, Action, Event, View, Reason>,
  options: RecordOptions<NoInfer<Config>>,
): Recorder<Config, State, Action, Event, Reason> {
  const { player, checkpointEvery } = validate(optionsSchema, options, 'invalid-argument');
  const seed = parseSeed(options.seed);
  const config = engine.parseConfig(options.config === undefined ? {} : options.config);
  const actions: Action[] = [];
  const checkpoints: Checkpoint[] = [];
  let state = engine.init(seed, config);
  let ticks = 0;
  let bytes = HEADER_BYTES + byteLength(JSON.stringify([seed, config, player]));

  const checkpoint = () => ({ after: actions.length, hash: checkpointHash(engine, state) });

  function record(action: Action): void {
    const added = ticksIn(action);
    if (ticks + added > limits.ticks) throw overLimit('ticks', limits);
    if (!extendTick(actions, action)) {
      if (actions.length >= limits.actions) throw overLimit('actions', limits);
      const size = byteLength(JSON.stringify(action)) + SPARE_BYTES + CHECKPOINT_BYTES / checkpointEvery;
      if (bytes + size > limits.bytes) throw overLimit('bytes', limits);
      bytes += size;
      // Taken only now: until another kind of action comes, a run of ticks may still grow.
      if (actions.length > 0 && actions.length % checkpointEvery === 0) checkpoints.push(checkpoint());
      actions.push(action);
    }
    ticks += added;
  }

  return {
    get state() {
      return state;
    },
    step(input) {
      const action = engine.parseAction(input);
      const result = engine.step(state, action);
      if (result.ok) {
        record(action);
        state = result.state;
      }
      return result;
    },
    replay() {
      const { over, score } = engine.status(state, player);
      return {
        format: 1,
        engine: engine.id,
        rulesVersion: engine.rulesVersion,
        seed,
        config,
        ...(player === undefined ? {} : { player }),
        actions: [...actions],
        checkpoints: [...checkpoints, checkpoint()],
        result: { over, score },
      };
    },
  };
}

/** Plays a list of actions and returns their replay. Rejected actions are left out. */
export function recordReplay<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  game: RecordOptions<NoInfer<Config>> & { readonly actions: Iterable<NoInfer<Action>> },
): Replay<Config, Action> {
  const { actions, ...options } = game ?? {};
  if (typeof actions?.[Symbol.iterator] !== 'function') {
    fail('invalid-argument', 'actions', `expected a list of actions, got ${describe(actions)}`);
  }
  const recorder = createRecorder(engine, options);
  for (const action of actions) recorder.step(action);
  return recorder.replay();
}
