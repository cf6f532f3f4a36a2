/** How much input is too much. All but `work` are checked before any play. */
export interface Limits {
  /** The size of a save or a replay, as UTF-8. */
  readonly bytes: number;
  /** How deep its lists and objects may nest. */
  readonly nesting: number;
  /** The actions in a replay. */
  readonly actions: number;
  /** The ticks in a replay. */
  readonly ticks: number;
  /**
   * The work of playing a replay again, or `Infinity`: each action's {@link Engine.cost}, and the checkpoints. It is
   * counted and never timed, so a verdict is the same on every machine. A unit is about half a microsecond.
   * Left out, it is the default, raised in the same proportion as `actions` or `ticks` is.
   */
  readonly work?: number;
}

/** The default limits: 64 MiB, 32 levels, a million actions, 24 hours, and 30 million units of work. */
export const limits: Required<Limits> = Object.freeze({
  bytes: 67_108_864,
  nesting: 32,
  actions: 1_000_000,
  ticks: 5_184_000,
  work: 30_000_000,
});

/** Every real-time game runs at this rate. */
export const TICKS_PER_SECOND = 60;

/** One hour: the most that one tick action may hold. */
export const LONGEST_TICK = 216_000;
