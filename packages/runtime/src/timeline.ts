import { type Engine, engineFor, openReplay, type Replay, validate } from '@stepcade/core';
import { canSplit, integer, object, safeInteger, stepInPieces, ticksIn } from '@stepcade/core/internal';
import * as v from 'valibot';
import { durationsOf } from './pacing';

/** A replay laid out in time, for watching and scrubbing. */
export interface Timeline<Config, State, Action, Event = unknown> {
  readonly replay: Replay<Config, Action>;
  /** In ticks. */
  readonly duration: number;
  /** The state at that tick, even in the middle of a run of ticks. Past the duration, it is the last. */
  stateAt(tick: number): State;
  /**
   * The events after tick `from`, up to and including tick `to`: none unless that is later. Those of tick 0 come with
   * the stretch that starts there, so stretches that join up give each event once.
   *
   * @param player - Whose events they are. The replay's player by default, and a spectator if it names none.
   */
  eventsBetween(from: number, to: number, player?: string): Event[];
}

const optionsSchema = v.optional(object({ pace: v.optional(integer(1, 3600), 12) }), {});

const wholeTick = (time: unknown, name: string): number =>
  validate(safeInteger(), typeof time === 'number' ? Math.floor(time) : time, 'invalid-argument', name);

/**
 * Opens a replay, as text or parsed, for watching. It runs in its own time, but where actions come with no time between
 * them to be seen in, as when a bot places piece after piece, each takes `pace` ticks: 12 by default.
 *
 * @throws `invalid-replay`, `unsupported` or `too-large`, if it cannot be read. Its claims are not verified.
 *
 * @example
 * ```ts
 * import { recordReplay } from 'stepcade/core';
 * import { openTimeline } from 'stepcade/runtime';
 * import { tetromino } from 'stepcade/tetromino';
 *
 * const replay = recordReplay(tetromino, { seed: 1, actions: [{ type: 'tick', n: 5 }, { type: 'hardDrop' }] });
 * const timeline = openTimeline(tetromino, replay);
 * console.log(timeline.eventsBetween(4, 5).map(({ type }) => type)); // [ 'dropped', 'locked', 'entered' ]
 * ```
 */
export function openTimeline<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  input: unknown,
  options?: { readonly pace?: number },
): Timeline<Config, State, Action, Event> {
  const { pace } = validate(optionsSchema, options, 'invalid-argument');
  const { replay, seek } = openReplay(engine, input);
  const rules = engineFor(engine, replay);
  let duration = 0;
  const ends = durationsOf(replay.actions, pace).map((ticks) => {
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

  function stateAt(tick: number): State {
    const done = doneBy(tick);
    const n = tick - startOf(done);
    const isMidRun = n > 0 && canSplit(rules, replay.actions[done]);
    return isMidRun ? stepInPieces(rules, seek(done), { type: 'tick', n }).state : seek(done);
  }

  /** What is played after one tick and up to another. Runs of ticks are cut to fit. */
  function* actionsBetween(from: number, to: number): Generator<Action> {
    for (let index = from === 0 ? 0 : doneBy(from); index < ends.length && startOf(index) <= to; index++) {
      const action = replay.actions[index];
      const n = Math.min(to, ends[index]) - Math.max(from, startOf(index));
      if (n > 0 && n < ticksIn(action) && canSplit(rules, action)) yield { type: 'tick', n } as Action;
      else if (ends[index] <= to) yield action;
    }
  }

  function eventsBetween(from: number, to: number, player: string | undefined): Event[] {
    if (to <= from) return [];
    let state = from === 0 ? seek(0) : stateAt(from);
    const events: Event[] = [];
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
