import { flag, integer, list, object, oneOf } from '@stepcade/core/internal';
import * as v from 'valibot';

/**
 * One kind of piece, for {@link Rules.shapes}. It may be any polyomino: `{ letter: 'V', rows: ['#.', '##'] }`.
 *
 * @category Custom rules
 */
export interface ShapeRule {
  /** Its name in boards and queues: one letter from A to Z or a to z, which no other shape has. */
  readonly letter: string;
  /**
   * The piece as it spawns, in up to 8 rows of up to 8 characters, all of one length. `#` is a cell, `.` is none, and
   * `@` is the pivot, the cell that it rotates about. A drawing without `@` must be square, and rotates about its
   * centre.
   */
  readonly rows: readonly string[];
  /**
   * The points for locking it, from 0 to 1,000,000, which are multiplied by the level.
   *
   * @defaultValue none: it scores nothing, and the view's `value` is null
   */
  readonly value?: number;
  /**
   * Whether it rotates. If not, as for O, a rotation is accepted and moves nothing.
   *
   * @defaultValue `true`
   */
  readonly turns?: boolean;
  /**
   * For a shape with only two positions: the other one, drawn with its pivot `@`. A turn either way goes there and back.
   *
   * @defaultValue none: it has four positions
   */
  readonly turned?: readonly string[];
}

/**
 * A table of wall kicks: the offsets that a rotation tries, in order, until the piece fits.
 *
 * Each direction has four lists, for a piece that is in rotation 0 (as it spawns), 1, 2 and 3. A list has 1 to 16
 * offsets, and usually starts with `[0, 0]`. An offset is `[x, y]`, each from -8 to 8, with **y up** as in published
 * tables.
 *
 * @example
 * ```ts
 * import { type KickTable, tetromino } from 'stepcade/tetromino';
 *
 * // In place, else one column right, else one left, from every rotation.
 * const kicks: KickTable[] = [{ cw: Array(4).fill([[0, 0], [1, 0], [-1, 0]]) }];
 * const state = tetromino.init(1, { queue: 'T', rules: { kicks } });
 * console.log(tetromino.step(state, { type: 'rotate', direction: 'cw' }).ok);
 * // => true
 * ```
 *
 * @category Custom rules
 */
export interface KickTable {
  /**
   * The letters of the shapes that it is for, such as `'JLSTZ'`. No shape may have two tables.
   *
   * @defaultValue every shape that no other table names
   */
  readonly shapes?: string;
  /** The offsets for a clockwise rotation. */
  readonly cw: readonly (readonly (readonly number[])[])[];
  /**
   * The offsets for a counter-clockwise rotation.
   *
   * @defaultValue the negated offsets of the clockwise rotation that it undoes, as in SRS
   */
  readonly ccw?: readonly (readonly (readonly number[])[])[];
  /**
   * The offsets for a 180 rotation.
   *
   * @defaultValue none: these shapes cannot rotate by 180 degrees
   */
  readonly half?: readonly (readonly (readonly number[])[])[];
}

/**
 * What line clears, T-spins, combos and drops score. The [rules page](../../../../docs/rules/tetromino.md) has each
 * preset's values.
 *
 * Points are integers from 0 to 1,000,000, and by default all but those for drops are multiplied by the level. Where levels
 * start at 0, that is by one more than the level. A list is indexed by the rows cleared, from 0. It has 1 to 9 entries, and the last also serves for more rows.
 *
 * @category Custom rules
 */
export interface Scoring {
  /** Points for a lock with no T-spin, by rows cleared: `[0, 100, 300, 500, 800]` under `guideline`. */
  readonly clears: readonly number[];
  /** Points for a T-spin, by rows cleared, in place of `clears`. */
  readonly spins: readonly number[];
  /** Points for a mini T-spin, by rows cleared, in place of `clears`. */
  readonly miniSpins: readonly number[];
  /**
   * What a back-to-back clear scores, as a percentage of the usual points, from 0 to 1,000. A clear is back to back if
   * it and the clear before are each four rows or a T-spin.
   */
  readonly backToBackPercent: number;
  /** Points added for each consecutive piece that cleared just before this one. */
  readonly combo: number;
  /** Points added for a perfect clear, which empties the well, by rows cleared. */
  readonly perfectClears: readonly number[];
  /** Points added for a back-to-back perfect clear of four rows, in place of `perfectClears`. */
  readonly backToBackPerfectClear: number;
  /** Points for each row of a soft drop. Only rows below the lowest that the piece has reached count. */
  readonly softDrop: number;
  /** Points for each row of a hard drop or a placement, counted in the same way. */
  readonly hardDrop: number;
  /** Whether points for drops are multiplied by the level too. */
  readonly dropsTimesLevel: boolean;
  /** Whether each lock, hard drop and cleared row earns the bonus of `egaint`: see {@link TetrominoView.bonus}. */
  readonly bonus: boolean;
  /**
   * Whether points are multiplied by the level. If not, the level sets only the speed, and `dropsTimesLevel` is off
   * unless it is given.
   *
   * @defaultValue `true`
   */
  readonly timesLevel?: boolean;
  /**
   * Whether a clear that raises the level is paid at the new one.
   *
   * @defaultValue `true` under `nes`, else `false`
   */
  readonly atNewLevel?: boolean;
}

/**
 * A whole rule set as JSON: pieces, rotation system, randomiser, gravity, locking and scoring.
 *
 * A preset is one of these. Replace any part of it through the `rules` option, and read the result from the view's
 * `rules`. Times are in ticks of 1/60 second.
 *
 * @example
 * ```ts
 * import { tetromino } from 'stepcade/tetromino';
 *
 * // Guideline rules at 20G, with one next piece and no hold.
 * const state = tetromino.init(1, {
 *   preset: 'guideline',
 *   rules: { previews: 1, hold: false, gravity: { unit: 'subrowsPerTick', levels: [20 * 65_536] } },
 * });
 * console.log(tetromino.step(state, { type: 'tick' }).events);
 * // => [ { type: 'fell', rows: 19 } ]
 * ```
 *
 * @category Custom rules
 */
export interface Rules {
  /**
   * The pieces that are dealt: 1 to 52 shapes.
   *
   * @defaultValue the set that the `shapes` option names
   */
  readonly shapes: readonly ShapeRule[];
  /**
   * The rotation system, as up to 52 wall kick tables. A shape with no table does not kick.
   *
   * @defaultValue the Super Rotation System (SRS) under `guideline`, else `[]`
   */
  readonly kicks: readonly KickTable[];
  /**
   * How pieces are dealt. `uniform` draws each one independently. `bag` shuffles all the shapes and deals them in turn,
   * which for tetrominoes is the 7-bag. `nes` draws again to avoid most repeats, and needs the seven shapes T, J, Z, O,
   * S, L and I.
   *
   * @defaultValue `'bag'` under `guideline`, `'nes'` under `nes`, else `'uniform'`
   */
  readonly randomiser: 'uniform' | 'bag' | 'nes';
  /**
   * The length of the next queue, from 0 to 14 pieces.
   *
   * @defaultValue `1` under `egaint` and `nes`, `5` under `guideline`, `0` under `research`
   */
  readonly previews: number;
  /**
   * Whether there is a hold.
   *
   * @defaultValue `true` under `guideline`, else `false`
   */
  readonly hold: boolean;
  /**
   * Whether there is a soft drop. Without it, only gravity can take a piece under an overhang.
   *
   * @defaultValue `false` under `research`, else `true`
   */
  readonly softDrop: boolean;
  /**
   * Whether a soft drop that is blocked locks the piece.
   *
   * @defaultValue `true` under `nes`, else `false`
   */
  readonly softDropLocks?: boolean;
  /**
   * Whether there is a hard drop. A `place` action works without one.
   *
   * @defaultValue `false` under `nes`, else `true`
   */
  readonly hardDrop?: boolean;
  /**
   * Whether the ghost piece can be shown.
   *
   * @defaultValue `false` under `nes`, else `true`
   */
  readonly shadow?: boolean;
  /**
   * Where a piece spawns. Its pivot is in the middle column, or the left of the middle two.
   *
   * @defaultValue `y` is 0 under `egaint` and `nes`, -1 under `guideline` and -3 under `research`; only `guideline` has `fall`
   */
  readonly entry: {
    /** The row of the pivot, from -40 to 8. Row 0 is the top of the well, and negative rows are above it. */
    readonly y: number;
    /** Whether the piece then falls one row at once, if it can. */
    readonly fall: boolean;
    /** How many columns right of that the pivot is, from -15 to 15. It is 1 under `nes`, and otherwise 0. */
    readonly shift?: number;
  };
  /**
   * The rows above the visible well that pieces may use (the buffer zone), from 0 to 40.
   *
   * @defaultValue `20`
   */
  readonly extraRows: number;
  /**
   * Which lock ends the game. A spawn that overlaps the stack always does.
   *
   * - `beforeClear`: any cell of the piece is above the well, even if rows would clear.
   * - `afterClear`: any block is still above the well once rows have cleared.
   * - `wholePiece`: the whole piece is above the well (lock out).
   *
   * @defaultValue `'afterClear'` under `egaint`, `'beforeClear'` under `research`, else `'wholePiece'`
   */
  readonly topOut: 'beforeClear' | 'afterClear' | 'wholePiece';
  /**
   * How fast pieces fall, or null for no gravity.
   *
   * @defaultValue 36 to 7 ticks a row under `egaint`, about 1/60G to 20G under `guideline`, 48 to 1 ticks a row
   * under `nes`, `null` under `research`
   */
  readonly gravity: {
    /** The unit of `levels`. A subrow is 1/65,536 of a row, so 65,536 subrows a tick is 1G. */
    readonly unit: 'ticksPerRow' | 'subrowsPerTick';
    /** The speed at each level from the lowest: up to 100 integers from 1 to 10,000,000. The last holds from there on. */
    readonly levels: readonly number[];
  } | null;
  /**
   * The lock delay, with move reset. With null, a piece locks as soon as gravity fails to move it.
   *
   * @defaultValue `{ ticks: 30, restarts: 15 }` under `guideline`, else `null`
   */
  readonly lockDelay: {
    /** How long a piece may rest on the stack before it locks, from 1 to 100,000 ticks. */
    readonly ticks: number;
    /** How many moves or rotations may reset that timer, from 0 to 1,000,000. A new lowest row gives them all back. */
    readonly restarts: number;
  } | null;
  /**
   * The entry delay (ARE): ticks from a lock to the next spawn, from 0 to 100,000. A `place` action skips it. A list
   * has the delay for each row that the pivot may lock in, from the floor up. Its last entry serves for all above.
   *
   * @defaultValue 10 to 18 under `nes`, else `0`
   */
  readonly entryDelay?: number | readonly number[];
  /**
   * The line clear delay: ticks added to `entryDelay` if the lock clears rows, from 0 to 100,000.
   *
   * @defaultValue `18` under `nes`, else `0`
   */
  readonly clearDelay?: number;
  /**
   * Whether a turn or a hold during those delays is kept for the next piece (IRS and IHS).
   *
   * @defaultValue `false` under `nes`, else `true`
   */
  readonly buffering?: boolean;
  /**
   * How a held key repeats (DAS and ARR) in a live game or a session, unless the player has chosen otherwise. It has no
   * effect on what `step` accepts.
   *
   * @defaultValue `{ delay: 16, interval: 6 }` under `nes`, else that of the keyboard
   */
  readonly repeat?: {
    /** The ticks from a press to its first repeat, from 0 to 3,600. */
    readonly delay: number;
    /** The ticks between repeats, from 1 to 3,600. */
    readonly interval: number;
  };
  /**
   * How the level rises.
   *
   * @defaultValue 10 rows a level: `total` up to 10 under `egaint`, `fromStart` with no limit under `guideline` and
   * `nes`, and always level 1 under `research`
   */
  readonly levels: {
    /** The rows to clear for each level, from 1 to 1,000,000. */
    readonly rows: number;
    /** The number of the lowest level. It is 0 under `nes`, and otherwise 1. */
    readonly min?: 0 | 1;
    /** The highest level, up to 1,000, or null for no limit. */
    readonly max: number | null;
    /** With `fromStart`, every `rows` add one to the starting level. With `total`, level n takes n times `rows`. */
    readonly counting: 'total' | 'fromStart';
    /**
     * With `fromStart`: the rows that the first gain takes in place of `rows`, for each starting level from the lowest. A
     * game may start only on those levels, of which there may be up to 100.
     */
    readonly firstGain?: readonly number[];
  };
  /**
   * Whether T-spins and mini T-spins are detected, by the three-corner rule.
   *
   * @defaultValue `true` under `guideline`, else `false`
   */
  readonly tSpins: boolean;
  /**
   * What clears and drops score.
   *
   * @defaultValue the preset's
   */
  readonly scoring: Scoring;
}

/**
 * The `rules` option: any parts of {@link Rules}, to use in place of the preset's.
 *
 * Each part replaces the preset's whole, except `scoring`, which is merged field by field.
 *
 * @category Custom rules
 */
export type RuleOverrides = Partial<Omit<Rules, 'scoring'>> & {
  /** The scores to change. The others stay as in the preset. */
  readonly scoring?: Partial<Scoring>;
};

/** The furthest that a shape reaches, or a kick carries it. */
export const SHAPE_SIZE = 8;
export const MOST_EXTRA_ROWS = 40;

const pattern = (regex: RegExp, expected: string) => v.pipe(v.string(expected), v.regex(regex, expected));
const points = integer(0, 1_000_000);
const pointsByRows = v.optional(list(points, 1, SHAPE_SIZE + 1));
const delay = integer(0, 100_000);
const drawing = list(pattern(/^[#@.]{1,8}$/, '1 to 8 of the characters # @ and .'), 1, SHAPE_SIZE);
const kickRows = list(list(list(integer(-SHAPE_SIZE, SHAPE_SIZE), 2, 2), 1, 16), 4, 4);

const shapeSchema = object({
  letter: pattern(/^[A-Za-z]$/, 'one letter'),
  rows: drawing,
  value: v.exactOptional(points),
  turns: v.exactOptional(flag()),
  turned: v.exactOptional(drawing),
});

const kickTableSchema = object({
  shapes: v.exactOptional(pattern(/^[A-Za-z]{1,52}$/, 'expected letters')),
  cw: kickRows,
  ccw: v.exactOptional(kickRows),
  half: v.exactOptional(kickRows),
});

export const rulesSchema = object({
  shapes: v.optional(list(shapeSchema, 1, 52)),
  kicks: v.optional(list(kickTableSchema, 0, 52)),
  randomiser: v.optional(oneOf(['uniform', 'bag', 'nes'])),
  previews: v.optional(integer(0, 14)),
  hold: v.optional(flag()),
  softDrop: v.optional(flag()),
  softDropLocks: v.optional(flag()),
  hardDrop: v.optional(flag()),
  shadow: v.optional(flag()),
  entry: v.optional(
    object({ y: integer(-MOST_EXTRA_ROWS, SHAPE_SIZE), fall: flag(), shift: v.exactOptional(integer(-15, 15)) }),
  ),
  extraRows: v.optional(integer(0, MOST_EXTRA_ROWS)),
  topOut: v.optional(oneOf(['beforeClear', 'afterClear', 'wholePiece'])),
  gravity: v.nullish(
    object({ unit: oneOf(['ticksPerRow', 'subrowsPerTick']), levels: list(integer(1, 10_000_000), 1, 100) }),
  ),
  lockDelay: v.nullish(object({ ticks: integer(1, 100_000), restarts: integer(0, 1_000_000) })),
  entryDelay: v.optional(v.union([delay, list(delay, 1, 100)], 'an integer from 0 to 100000, or a list of them')),
  clearDelay: v.optional(delay),
  buffering: v.optional(flag()),
  repeat: v.optional(object({ delay: integer(0, 3600), interval: integer(1, 3600) })),
  levels: v.optional(
    object({
      rows: integer(1, 1_000_000),
      min: v.exactOptional(v.picklist([0, 1], 'one of 0, 1')),
      max: v.nullable(integer(0, 1000)),
      counting: oneOf(['total', 'fromStart']),
      firstGain: v.exactOptional(list(integer(1, 1_000_000), 1, 100)),
    }),
  ),
  tSpins: v.optional(flag()),
  scoring: v.optional(
    object({
      clears: pointsByRows,
      spins: pointsByRows,
      miniSpins: pointsByRows,
      backToBackPercent: v.optional(integer(0, 1000)),
      combo: v.optional(points),
      perfectClears: pointsByRows,
      backToBackPerfectClear: v.optional(points),
      softDrop: v.optional(points),
      hardDrop: v.optional(points),
      dropsTimesLevel: v.optional(flag()),
      bonus: v.optional(flag()),
      timesLevel: v.optional(flag()),
      atNewLevel: v.optional(flag()),
    }),
  ),
});
