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

/** A frame that comes this fraction of a tick early still gets it, or rounding would make 60 frames a second stutter. */
const SLACK = 0.05;

/**
 * Makes a clock that gives the same ticks at any frame rate. After a stall it gives at most `maxCatchUp` ticks, 15 by
 * default, and forgets the rest, so that nobody loses a game while their tab is hidden.
 */
export function createClock(options: { readonly maxCatchUp?: number } = {}): Clock {
  const { maxCatchUp } = validate(object({ maxCatchUp: catchUpSchema }), options, 'invalid-argument');
  // Ticks are counted from one origin rather than frame by frame, so rounding errors cannot pile up.
  let origin: number | null = null;
  let latest = 0;
  let given = 0;
  let isPaused = false;
  return {
    advance(now) {
      if (!Number.isFinite(now)) fail('invalid-argument', 'now', `expected milliseconds, got ${describe(now)}`);
      if (isPaused) return 0;
      if (origin === null || now < latest) {
        origin = now;
        given = 0;
      }
      latest = now;
      const due = Math.floor(((now - origin) * TICKS_PER_SECOND) / 1000 + SLACK) - given;
      given += due;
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
