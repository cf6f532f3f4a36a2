import {
  type ActionOf,
  type AnyEngine,
  type ConfigOf,
  type EventOf,
  engineFor,
  openReplay,
  type Replay,
  type StateOf,
  validate,
} from '@stepcade/core';
import { canSplit, integer, object, safeInteger, stepInPieces, ticksIn } from '@stepcade/core/internal';
import * as v from 'valibot';

/**
 * A replay laid out in time, for playback and scrubbing, from {@link openTimeline}.
 *
 * @category Playback and timing
 */
export interface Timeline<E extends AnyEngine = AnyEngine> {
  /** The parsed replay. */
  readonly replay: Replay<ConfigOf<E>, ActionOf<E>>;
  /** Its length in ticks, at 60 a second. */
  readonly duration: number;
  /**
   * Seeks to a moment, forwards or back, even in the middle of a run of ticks.
   *
   * @param tick - The time, from 0 up. A fraction is rounded down, and any tick past `duration` is the end.
   * @returns The state at that moment, for the engine's `view`.
   * @throws {@link core.StepcadeError} `invalid-argument` for a negative or infinite time, and `invalid-replay` if an
   *   action on the way is illegal.
   */
  stateAt(tick: number): StateOf<E>;
  /**
   * Gives the events of a stretch of time, for sound and animation. Stretches that join up give each event once.
   *
   * @param from - The tick to start after. Events at tick 0 come with the stretch that starts there.
   * @param to - The last tick to include.
   * @param player - Whose events to give. By default the replay's player, or a spectator if it names none.
   * @returns The events in order. Empty unless `to` is later than `from`.
   * @throws {@link core.StepcadeError} `invalid-argument` or `invalid-replay`, as `stateAt` does.
   *
   * @example
   * ```ts
   * import { recordReplay } from 'stepcade/core';
   * import { openTimeline } from 'stepcade/runtime';
   * import { tetromino } from 'stepcade/tetromino';
   *
   * const replay = recordReplay(tetromino, { seed: 42, actions: [{ type: 'tick', n: 5 }, { type: 'hardDrop' }] });
   * const events = openTimeline(tetromino, replay).eventsBetween(4, 5);
   * console.log(events.map(({ type }) => type)); // => [ 'dropped', 'locked', 'entered' ]
   * ```
   */
  eventsBetween(from: number, to: number, player?: string): EventOf<E>[];
}

const optionsSchema = v.optional(object({ pace: v.optional(integer(1, 3600), 12) }), {});

const wholeTick = (time: unknown, name: string): number =>
  validate(safeInteger(), typeof time === 'number' ? Math.floor(time) : time, 'invalid-argument', name);

/**
 * Opens a replay for a viewer that plays, pauses and scrubs. A replay with ticks runs at the speed that it was
 * played, and one without is spread out by `pace`. It does not {@link core.verifyReplay | verify} the replay.
 *
 * @param engine - The game that the replay is of.
 * @param input - The replay, as JSON text or parsed.
 * @param options - How fast to show actions that took no time.
 * @returns A timeline that gives the state at any tick.
 * @throws {@link core.StepcadeError} `invalid-argument` for a bad option, and `invalid-json`, `invalid-replay`,
 *   `unsupported` or `too-large` as {@link core.openReplay | openReplay} does.
 *
 * @example
 * ```ts
 * import { recordReplay } from 'stepcade/core';
 * import { openTimeline } from 'stepcade/runtime';
 * import { tetromino } from 'stepcade/tetromino';
 *
 * const replay = recordReplay(tetromino, { seed: 42, actions: [{ type: 'tick', n: 120 }, { type: 'hardDrop' }] });
 * const timeline = openTimeline(tetromino, replay);
 * console.log(timeline.duration); // => 120
 *
 * const halfway = tetromino.view(timeline.stateAt(60));
 * console.log(halfway.piece?.y); // => 2
 * ```
 *
 * @category Playback and timing
 */
export function openTimeline<E extends AnyEngine>(
  engine: E,
  input: unknown,
  options?: {
    /**
     * The ticks that each action takes in a replay that has no ticks of its own, and a solo bot's placement straight
     * after another: 1 to 3,600.
     * @defaultValue `12`
     */
    readonly pace?: number;
  },
): Timeline<E>;
export function openTimeline(engine: AnyEngine, input: unknown, options?: { readonly pace?: number }): Timeline {
  const { pace } = validate(optionsSchema, options, 'invalid-argument');
  const { replay, seek } = openReplay(engine, input);
  const rules = engineFor(engine, replay);
  let duration = 0;
  const ends = durationsOf(rules, replay.actions, pace).map((ticks) => {
    duration += ticks;
    return duration;
  });

  /** How many actions are wholly over by a tick. */
  function doneBy(tick: number): number {
    let low = 0;
    let high = ends.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (ends[middle] <= tick) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  const startOf = (index: number) => ends[index - 1] ?? 0;

  function stateAt(tick: number): unknown {
    const done = doneBy(tick);
    const n = tick - startOf(done);
    const isMidRun = n > 0 && canSplit(rules, replay.actions[done]);
    return isMidRun ? stepInPieces(rules, seek(done), { type: 'tick', n }).state : seek(done);
  }

  /** What is played after one tick and up to another. Runs of ticks are cut to fit. */
  function* actionsBetween(from: number, to: number): Generator<unknown> {
    for (let index = from === 0 ? 0 : doneBy(from); index < ends.length && startOf(index) <= to; index++) {
      const action = replay.actions[index];
      const n = Math.min(to, ends[index]) - Math.max(from, startOf(index));
      if (n > 0 && n < ticksIn(action) && canSplit(rules, action)) yield { type: 'tick', n };
      else if (ends[index] <= to) yield action;
    }
  }

  function eventsBetween(from: number, to: number, player: string | undefined): unknown[] {
    if (to <= from) return [];
    let state = from === 0 ? seek(0) : stateAt(from);
    const events: unknown[] = [];
    for (const action of actionsBetween(from, to)) {
      const step = rules.step(state, action);
      for (const event of rules.visibleEvents(step.events, player)) events.push(event);
      state = step.state;
    }
    return events;
  }

  return {
    replay,
    duration,
    stateAt: (tick) => stateAt(wholeTick(tick, 'tick')),
    eventsBetween: (from, to, player = replay.player) =>
      eventsBetween(wholeTick(from, 'from'), wholeTick(to, 'to'), player),
  };
}

/** The ticks that each action takes. Keys in real time take none, however many come at once. */
function durationsOf(engine: AnyEngine, actions: readonly unknown[], pace: number): number[] {
  const durations = actions.map(ticksIn);
  if (!durations.some(Boolean)) return durations.fill(pace);
  const isPlacement = (at: number) => at >= 0 && !engine.seats && engine.isPlacement?.(actions[at]);
  return durations.map((ticks, at) => (isPlacement(at) && isPlacement(at - 1) ? pace : ticks));
}
