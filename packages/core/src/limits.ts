/**
 * Caps on untrusted input, which keep a hostile replay from exhausting a server. Each is an integer from 0 up, and all
 * but `work` are checked before any play. Pass those that you want to change as the option `limits`.
 *
 * @example
 * ```ts
 * import { recordReplay, verifyReplay } from 'stepcade/core';
 * import { tetromino } from 'stepcade/tetromino';
 *
 * const replay = recordReplay(tetromino, { seed: 42, actions: [{ type: 'tick', n: 7200 }] });
 * const verdict = verifyReplay(tetromino, replay, { limits: { ticks: 3600 } });
 * if (!verdict.ok) console.log(verdict.message); // => The replay is longer than the limit of 3600 ticks
 * ```
 *
 * @category Errors and limits
 */
export interface Limits {
  /**
   * The size of a document's text, in bytes of UTF-8. A value that is already parsed is not measured.
   * @defaultValue `67_108_864` (64 MiB)
   */
  readonly bytes: number;
  /**
   * How many levels deep the arrays and objects in that text may nest.
   * @defaultValue `32`
   */
  readonly nesting: number;
  /**
   * The number of actions in a replay. A run of merged ticks is one.
   * @defaultValue `1_000_000`
   */
  readonly actions: number;
  /**
   * The length of a replay, in ticks.
   * @defaultValue `5_184_000` (24 hours)
   */
  readonly ticks: number;
  /**
   * The work of playing a replay back: each action's {@link Engine.cost}, plus the checkpoints. A unit is about half a
   * microsecond, but it is counted and never timed, so a verdict is the same on every machine. `Infinity` lifts it.
   * @defaultValue `30_000_000`, scaled up in proportion if `actions` or `ticks` is raised
   */
  readonly work?: number;
}

/**
 * The default {@link Limits}: 64 MiB, 32 levels, a million actions, 24 hours, and 30 million units of work. It is
 * frozen.
 *
 * @category Errors and limits
 */
export const limits: Required<Limits> = Object.freeze({
  bytes: 67_108_864,
  nesting: 32,
  actions: 1_000_000,
  ticks: 5_184_000,
  work: 30_000_000,
});

/**
 * The tick rate of every real-time game. Multiply seconds by it to get a {@link Tick}'s `n`.
 *
 * @category Playing
 */
export const TICKS_PER_SECOND = 60;

/** One hour: the most that one tick action may hold. */
export const LONGEST_TICK = 216_000;
