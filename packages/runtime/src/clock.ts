import { TICKS_PER_SECOND, validate } from '@stepcade/core';
import { describe, integer, object } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';

/**
 * Turns real time into ticks, from {@link createClock}.
 *
 * @category Playback and timing
 */
export interface Clock {
  /**
   * Moves the clock on. Call it once a frame.
   *
   * @param now - The time in milliseconds from any fixed moment, such as `performance.now()`.
   * @returns How many ticks to play. It is 0 on the first call, while paused, and if time has gone backwards.
   * @throws {@link core.StepcadeError} `invalid-argument` unless `now` is a finite number.
   */
  advance(now: number): number;
  /** Stops the clock. Paused time never becomes ticks. */
  pause(): void;
  /** Starts the clock again, from the next call of `advance`. */
  resume(): void;
}

export const MOST_CATCH_UP = 216_000;

export const catchUpSchema = v.optional(integer(1, MOST_CATCH_UP), 15);

export function requireTime(now: number): void {
  if (!Number.isFinite(now)) fail('invalid-argument', 'now', `expected milliseconds, got ${describe(now)}`);
}

/** Any frame that comes this fraction of a tick early still gets it. */
const SLACK = 0.05;

/** A stretch between frames counts as a whole tick if it is short by no more than this. */
const JITTER = 0.19;

/**
 * To keep the beat, a frame may get its ticks this early. That is further from `SLACK` than timestamps jitter, so a
 * display near 60 Hz gains or loses one tick as it drifts past, and does not flutter there.
 */
const SLACK_FOR_BEAT = 0.3;

/** The ticks that keep the beat: as many as the frame lasted, or one if that long has passed since the last tick. */
function beatOf(sinceFrame: number, sinceTick: number): number {
  return Math.max(Math.floor(sinceFrame + JITTER), sinceTick + JITTER >= 1 ? 1 : 0);
}

function ticksDue(owed: number, beat: number): number {
  return Math.max(0, Math.floor(owed + SLACK), Math.min(beat, Math.floor(owed + SLACK_FOR_BEAT)));
}

const toTicks = (milliseconds: number): number => (milliseconds * TICKS_PER_SECOND) / 1000;

/**
 * Makes a fixed-timestep clock for a game loop of your own: 60 ticks a second at any frame rate. At 60 frames a second
 * each frame gets one, even if timestamps are rounded and jitter. Live games and sessions have one built in.
 *
 * @param options - How far to catch up after a stall.
 * @returns A clock that starts at the first call of `advance`.
 * @throws {@link core.StepcadeError} `invalid-argument` for a bad option.
 *
 * @example
 * ```ts
 * import { createClock } from 'stepcade/runtime';
 *
 * const clock = createClock();
 * console.log([0, 17, 33, 100, 5000].map(clock.advance)); // => [ 0, 1, 1, 4, 15 ]
 * ```
 *
 * @category Playback and timing
 */
export function createClock(
  options: {
    /**
     * The most ticks in one frame: 1 to 216,000. The rest of a stall is dropped, so nobody loses in a hidden tab.
     * @defaultValue `15`
     */
    readonly maxCatchUp?: number;
  } = {},
): Clock {
  const { maxCatchUp } = validate(object({ maxCatchUp: catchUpSchema }), options, 'invalid-argument');
  // Ticks are counted from one origin rather than frame by frame, so rounding errors cannot pile up.
  let origin: number | null = null;
  let latest = 0;
  let given = 0;
  let givenAt = 0;
  let isPaused = false;
  return {
    advance(now) {
      requireTime(now);
      if (isPaused) return 0;
      if (origin === null || now < latest) {
        origin = now;
        given = 0;
        latest = now;
        givenAt = now;
      }
      const due = ticksDue(toTicks(now - origin) - given, beatOf(toTicks(now - latest), toTicks(now - givenAt)));
      latest = now;
      given += due;
      if (due > 0) givenAt = now;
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
