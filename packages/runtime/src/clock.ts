import { TICKS_PER_SECOND, validate } from '@stepcade/core';
import { describe, integer, object } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';

/** Turns real time into ticks. */
export interface Clock {
  /** How many ticks have fallen due since the last call. `now` is in milliseconds, from any fixed moment. */
  advance(now: number): number;
  /** Stops the clock: no tick falls due until it is resumed. */
  pause(): void;
  /** Starts it again from the next call of `advance`. */
  resume(): void;
}

export const catchUpSchema = v.optional(integer(1, 216_000), 15);

/** Any frame that comes this fraction of a tick early still gets it. */
const SLACK = 0.05;

/** A frame is on the beat if it comes a whole number of ticks after the last that got any, give or take this. */
const BEAT_TOLERANCE = 0.19;

/**
 * A frame on the beat may get its ticks this early. The gap to `SLACK` is wider than the jitter of timestamps, so a
 * display that is near 60 Hz gains or loses a tick once as it drifts past, and does not flutter there.
 */
const SLACK_ON_BEAT = 0.3;

/** The ticks for a frame that is `owed` some, and comes `gap` ticks after the last that got any. */
function ticksDue(owed: number, gap: number): number {
  const beats = Math.round(gap);
  const isOnBeat = Math.abs(gap - beats) < BEAT_TOLERANCE;
  const toKeepBeat = isOnBeat ? Math.min(beats, Math.floor(owed + SLACK_ON_BEAT)) : 0;
  return Math.max(0, Math.floor(owed + SLACK), toKeepBeat);
}

/**
 * Makes a clock that gives 60 ticks a second at any frame rate. At 60 frames a second each frame gets one, even if
 * timestamps are rounded and jitter.
 *
 * @param options - After a stall it gives at most `maxCatchUp` ticks, 15 by default, and forgets the rest, so that
 * nobody loses a game while their tab is hidden.
 * @throws `invalid-argument`, unless `maxCatchUp` is from 1 to 216,000.
 *
 * @example
 * ```ts
 * import { createClock } from 'stepcade/runtime';
 *
 * const clock = createClock();
 * console.log([0, 17, 33, 100].map(clock.advance)); // [ 0, 1, 1, 4 ]
 * ```
 */
export function createClock(options: { readonly maxCatchUp?: number } = {}): Clock {
  const { maxCatchUp } = validate(object({ maxCatchUp: catchUpSchema }), options, 'invalid-argument');
  // Ticks are counted from one origin rather than frame by frame, so rounding errors cannot pile up.
  let origin: number | null = null;
  let latest = 0;
  let given = 0;
  let givenAt = 0;
  let isPaused = false;
  return {
    advance(now) {
      if (!Number.isFinite(now)) fail('invalid-argument', 'now', `expected milliseconds, got ${describe(now)}`);
      if (isPaused) return 0;
      if (origin === null || now < latest) {
        origin = now;
        given = 0;
        givenAt = 0;
      }
      latest = now;
      const elapsed = ((now - origin) * TICKS_PER_SECOND) / 1000;
      const due = ticksDue(elapsed - given, elapsed - givenAt);
      given += due;
      if (due > 0) givenAt = elapsed;
      return Math.min(due, maxCatchUp);
    },
    pause() {
      isPaused = true;
      origin = null;
    },
    resume() {
      isPaused = false;
    },
  };
}
