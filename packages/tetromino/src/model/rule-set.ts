import { flag, integer, list, object, oneOf } from '@stepcade/core/internal';
import * as v from 'valibot';

/** One kind of piece. */
export interface ShapeRule {
  /** One letter, which stands for the shape in boards and queues. */
  readonly letter: string;
  /**
   * The piece as it enters, at most 8 by 8: `#` is a cell, `.` is none, and `@` is the cell that it turns about.
   * A drawing without `@` must be square, and turns about its centre.
   */
  readonly rows: readonly string[];
  /** What it pays on locking, times the level. */
  readonly value?: number;
  /** With `false`, a turn is accepted and moves nothing. */
  readonly turns?: boolean;
}

/** The offsets that a turn tries, in order. Each is `[x, y]` with **y up**, as kick tables are published. */
export interface KickTable {
  /** The letters that it is for. Left out, it is for every shape that no other table names. */
  readonly shapes?: string;
  /** The offsets for a clockwise turn from each of the rotations 0 to 3. */
  readonly cw: readonly (readonly (readonly number[])[])[];
  /** The same for counter-clockwise turns. Left out, each is the negation of the clockwise turn that it undoes. */
  readonly ccw?: readonly (readonly (readonly number[])[])[];
  /** The same for 180 turns. Left out, these shapes have none. */
  readonly half?: readonly (readonly (readonly number[])[])[];
}

/** Points, all times the level unless said otherwise. Lists go by rows cleared, and the last entry serves for more. */
export interface Scoring {
  readonly clears: readonly number[];
  /** In place of `clears`, for a T-spin. */
  readonly spins: readonly number[];
  /** In place of `clears`, for a mini T-spin. */
  readonly miniSpins: readonly number[];
  /** The percentage that four rows or a clearing T-spin pay when the clear before was also one of those. */
  readonly backToBackPercent: number;
  /** For each clearing piece in a row before this one. */
  readonly combo: number;
  /** Added for emptying the well. */
  readonly perfectClears: readonly number[];
  /** In place of `perfectClears`, for four rows back to back. */
  readonly backToBackPerfectClear: number;
  /** For each row lower than the piece has been. */
  readonly softDrop: number;
  /** For each row lower than the piece has been. */
  readonly hardDrop: number;
  /** Whether drops, too, pay times the level. */
  readonly dropsTimesLevel: boolean;
  /** Whether starting rows and going without aids earn a bonus. */
  readonly bonus: boolean;
}

/** Everything in which one tetromino game differs from another. A preset is one of these. */
export interface Rules {
  readonly shapes: readonly ShapeRule[];
  /** A shape with no table does not kick. */
  readonly kicks: readonly KickTable[];
  /** Each piece on its own, or all the shapes shuffled and dealt in turn. */
  readonly randomiser: 'uniform' | 'bag';
  /** How many coming pieces Show Next shows. */
  readonly previews: number;
  readonly hold: boolean;
  /** Without it, a piece cannot be tucked under an overhang unless gravity takes it there. */
  readonly softDrop: boolean;
  /** The row of a new piece's pivot, and whether it then falls one row at once. */
  readonly entry: { readonly y: number; readonly fall: boolean };
  /** The free rows above the well. */
  readonly extraRows: number;
  /** What ends the game: a cell above the well before rows clear or after, or a piece that locks wholly above it. */
  readonly topOut: 'beforeClear' | 'afterClear' | 'wholePiece';
  /** The speed at each level, the last serving for higher ones. A subrow is 1/65,536 of a row. */
  readonly gravity: { readonly unit: 'ticksPerRow' | 'subrowsPerTick'; readonly levels: readonly number[] } | null;
  /** How long a piece may rest, and how often a move restarts that time. Without it, gravity locks the piece. */
  readonly lockDelay: { readonly ticks: number; readonly restarts: number } | null;
  /** The ticks from a lock to the next piece's entry, up to 100,000. None by default. `place` skips them. */
  readonly entryDelay?: number;
  /** Ticks that are added to those when the lock clears rows, up to 100,000. None by default. */
  readonly clearDelay?: number;
  /** With `total`, level x comes with x times `rows` cleared. With `fromStart`, every `rows` add one. */
  readonly levels: { readonly rows: number; readonly max: number | null; readonly counting: 'total' | 'fromStart' };
  readonly tSpins: boolean;
  readonly scoring: Scoring;
}

/** Parts to put in place of a preset's. Each replaces the whole part, but `scoring` is merged field by field. */
export type RuleOverrides = Partial<Omit<Rules, 'scoring'>> & { readonly scoring?: Partial<Scoring> };

/** The furthest that a shape reaches, or a kick carries it. */
export const SHAPE_SIZE = 8;
export const MOST_EXTRA_ROWS = 40;

const pattern = (regex: RegExp, expected: string) => v.pipe(v.string(expected), v.regex(regex, expected));
const points = integer(0, 1_000_000);
const pointsByRows = v.optional(list(points, 1, SHAPE_SIZE + 1));
const delay = v.optional(integer(0, 100_000));
const kickRows = list(list(list(integer(-SHAPE_SIZE, SHAPE_SIZE), 2, 2), 1, 16), 4, 4);

const shapeSchema = object({
  letter: pattern(/^[A-Za-z]$/, 'one letter'),
  rows: list(pattern(/^[#@.]{1,8}$/, '1 to 8 of the characters # @ and .'), 1, SHAPE_SIZE),
  value: v.exactOptional(points),
  turns: v.exactOptional(flag()),
});

const kickTableSchema = object({
  shapes: v.exactOptional(pattern(/^[A-Za-z]{1,52}$/, 'letters')),
  cw: kickRows,
  ccw: v.exactOptional(kickRows),
  half: v.exactOptional(kickRows),
});

export const rulesSchema = object({
  shapes: v.optional(list(shapeSchema, 1, 52)),
  kicks: v.optional(list(kickTableSchema, 0, 52)),
  randomiser: v.optional(oneOf(['uniform', 'bag'])),
  previews: v.optional(integer(0, 14)),
  hold: v.optional(flag()),
  softDrop: v.optional(flag()),
  entry: v.optional(object({ y: integer(-MOST_EXTRA_ROWS, SHAPE_SIZE), fall: flag() })),
  extraRows: v.optional(integer(0, MOST_EXTRA_ROWS)),
  topOut: v.optional(oneOf(['beforeClear', 'afterClear', 'wholePiece'])),
  gravity: v.nullish(
    object({ unit: oneOf(['ticksPerRow', 'subrowsPerTick']), levels: list(integer(1, 10_000_000), 1, 100) }),
  ),
  lockDelay: v.nullish(object({ ticks: integer(1, 100_000), restarts: integer(0, 1_000_000) })),
  entryDelay: delay,
  clearDelay: delay,
  levels: v.optional(
    object({ rows: integer(1, 1_000_000), max: v.nullable(integer(1, 1000)), counting: oneOf(['total', 'fromStart']) }),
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
    }),
  ),
});
