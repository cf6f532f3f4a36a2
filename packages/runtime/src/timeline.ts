import { type Engine, engineFor, openReplay, type Replay, validate } from '@stepcade/core';
import { integer, object, safeInteger, stepInPieces, ticksIn } from '@stepcade/core/internal';
import * as v from 'valibot';
import { durationsOf } from './pacing';

/** A replay laid out in time, for watching and scrubbing. */
export interface Timeline<Config, State, Action> {
  readonly replay: Replay<Config, Action>;
  /** In ticks. */
  readonly duration: number;
  /** The state at that tick, even in the middle of a run of ticks. Past the duration, it is the last. */
  stateAt(tick: number): State;
}

const optionsSchema = v.optional(object({ pace: v.optional(integer(1, 3600), 12) }), {});

/**
 * Opens a replay, as text or parsed, for watching. It runs in its own time, but where actions come with no time between
 * them to be seen in, as when a bot places piece after piece, each takes `pace` ticks: 12 by default.
 */
export function openTimeline<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  input: unknown,
  options?: { readonly pace?: number },
): Timeline<Config, State, Action> {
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

  return {
    replay,
    duration,
    stateAt(time) {
      const tick = validate(
        safeInteger(),
        typeof time === 'number' ? Math.floor(time) : time,
        'invalid-argument',
        'tick',
      );
      const done = doneBy(tick);
      const n = tick - (ends[done - 1] ?? 0);
      const isMidRun = n > 0 && ticksIn(replay.actions[done]) > 0;
      return isMidRun ? stepInPieces(rules, seek(done), { ...replay.actions[done], n }).state : seek(done);
    },
  };
}
