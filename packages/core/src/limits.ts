/** How much input is too much. Each is checked before any play. */
export interface Limits {
  /** The size of a save or a replay, as UTF-8. */
  readonly bytes: number;
  /** How deep its lists and objects may nest. */
  readonly nesting: number;
  /** The actions in a replay. */
  readonly actions: number;
  /** The ticks in a replay. */
  readonly ticks: number;
}

/** The default limits: 64 MiB, 32 levels, a million actions and 24 hours. The verifier can be given others. */
export const limits: Limits = Object.freeze({
  bytes: 67_108_864,
  nesting: 32,
  actions: 1_000_000,
  ticks: 5_184_000,
});

/** Every real-time game runs at this rate. */
export const TICKS_PER_SECOND = 60;

/** One hour: the most that one tick action may hold. */
export const LONGEST_TICK = 216_000;
