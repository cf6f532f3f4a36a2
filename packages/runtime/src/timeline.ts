import { type Engine, openReplay, type Replay, validate } from '@stepcade/core';
import { integer, object, ticksIn, total } from '@stepcade/core/internal';
import * as v from 'valibot';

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
 * Opens a replay, as text or parsed, for watching. One with ticks runs in its own time. In one with none, as when a
 * bot places piece after piece, each action takes `pace` ticks: 12 by default.
 */
export function openTimeline<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  input: unknown,
  options?: { readonly pace?: number },
): Timeline<Config, State, Action> {
  const { pace } = validate(optionsSchema, options, 'invalid-argument');
  const { replay, seek } = openReplay(engine, input);
  const hasTicks = replay.actions.some((action) => ticksIn(action) > 0);
  let duration = 0;
  const ends = replay.actions.map((action) => {
    duration += hasTicks ? ticksIn(action) : pace;
    return duration;
  });

  /** How many actions are wholly over by a tick. */
  function doneBy(tick: number): number {
    let [low, high] = [0, ends.length];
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
      const tick = validate(total(), typeof time === 'number' ? Math.floor(time) : time, 'invalid-argument', 'tick');
      const done = doneBy(tick);
      const n = tick - (ends[done - 1] ?? 0);
      const isMidRun = hasTicks && done < ends.length && n > 0;
      return isMidRun ? engine.step(seek(done), { type: 'tick', n } as Action).state : seek(done);
    },
  };
}
