// What one peer may ask of another. Together they bound a session's memory and the work of a frame.
import { serialize } from '@stepcade/core';

export const LONGEST_DELAY = 60;
export const LONGEST_PREDICTION = 60;

/** No honest peer's inputs reach further than this past the last that it can have had from us. */
export const FURTHEST_LEAD = LONGEST_DELAY + LONGEST_PREDICTION;

/** What one seat may do in a tick: so many actions, in so many characters of JSON. */
export const MOST_ACTIONS = 64;
export const LONGEST_INPUT = 8192;

/** What one message may hold: so many ticks, in so many characters. */
export const MOST_TICKS = 600;
export const LONGEST_MESSAGE = 65_536;

/** The ticks that a spectator keeps of one seat while it waits for another's. */
export const LONGEST_BACKLOG = 2 * MOST_TICKS;

/** Whether a seat may take these actions in one tick. It throws unless they are plain JSON. */
export const fitsInTick = (actions: readonly unknown[]): boolean =>
  actions.length <= MOST_ACTIONS && serialize(actions).length <= LONGEST_INPUT;
