import { describe, integer, list, object } from '@stepcade/core/internal';
import { deepFreeze, derivedFrom, fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { LONGEST_SIDE } from '../cascade/grid';
import { isPiece } from '../rules/entry';
import { scoringSchema, type WaveScoring } from '../rules/scoring';

/**
 * The options of `columns.init`. One that is unknown or out of range throws `invalid-option`.
 *
 * @example
 * ```ts
 * import { columns } from 'stepcade/columns';
 *
 * // An easy game: four colours, and no evil pieces.
 * const state = columns.init(7, { width: 8, kinds: 4, evilPerMille: 0 });
 * console.log(columns.view(state).piece?.x); // => 3
 * ```
 *
 * @category Playing Columns
 */
export interface ColumnsOptions {
  /**
   * The columns of the board, from 1 to 256.
   *
   * @defaultValue `6`
   */
  readonly width?: number;
  /**
   * The rows of the board, from 1 to 256.
   *
   * @defaultValue `13`
   */
  readonly height?: number;
  /**
   * How many colours of regular block are dealt, from 1 to 9.
   *
   * @defaultValue `5`
   */
  readonly kinds?: number;
  /**
   * The starting level, from 1 to 99. It picks the speed from `ticksPerRow`.
   *
   * @defaultValue `1`
   */
  readonly level?: number;
  /**
   * How many pieces in a thousand are evil, from 0 to 1,000 less `magicPerMille`. All but one of an evil piece's blocks
   * match nothing, and only magic removes them.
   *
   * @defaultValue `20`
   */
  readonly evilPerMille?: number;
  /**
   * How many pieces in a thousand are magic, from 0 to 1,000 less `evilPerMille`. A magic piece removes every block of
   * the kind that it lands on.
   *
   * @defaultValue `10`
   */
  readonly magicPerMille?: number;
  /**
   * The column where pieces spawn, from 0 to `width` less 1.
   *
   * @defaultValue the middle column, or the left of the middle two
   */
  readonly entryColumn?: number;
  /**
   * The blocks in a piece, from 2 to 8.
   *
   * @defaultValue `3`
   */
  readonly pieceLength?: number;
  /**
   * The fewest blocks in a line that clears, from 2 to 256.
   *
   * @defaultValue `3`
   */
  readonly minimum?: number;
  /**
   * The blocks to remove for each new level, from 1 to 1,000,000.
   *
   * @defaultValue `100`
   */
  readonly blocksPerLevel?: number;
  /**
   * Gravity at each level from 1, as the ticks (1/60 second) to fall one row. It has 1 to 100 entries, each from 1 to
   * 100,000, and the last also serves for higher levels.
   *
   * @defaultValue `[40, 34, 29, 25, 21, 18, 15, 13, 11, 9, 8, 7, 6, 5, 4]`
   */
  readonly ticksPerRow?: readonly number[];
  /**
   * The ticks to fall one row after a `drop`, from 1 to 100,000.
   *
   * @defaultValue `1`
   */
  readonly dropTicksPerRow?: number;
  /**
   * What each wave of a cascade scores. A field that is left out keeps its default.
   *
   * @defaultValue `{ block: 1, extraBlock: 1, extraAbove: 3, chain: 2 }`
   */
  readonly scoring?: WaveScoring;
  /**
   * Starting blocks, for a puzzle: the bottom rows, top to bottom, each `width` characters long. `.` is empty, `1` to
   * `9` are colours, and `E` is evil. Floating blocks fall at once, but matches wait for the first landing.
   *
   * @defaultValue `[]`
   */
  readonly board?: readonly string[];
  /**
   * The first pieces, up to 10,000, each from top to bottom: `['123', '1EE', 'MMM']`. `E` is an evil block, and a magic
   * piece is all `M`. Random pieces follow.
   *
   * @defaultValue `[]`
   */
  readonly queue?: readonly string[];
}

export type Config = Required<ColumnsOptions> & { readonly scoring: Required<WaveScoring> };

const ticks = integer(1, 100_000);

export const optionsSchema = object({
  width: v.optional(integer(1, LONGEST_SIDE), 6),
  height: v.optional(integer(1, LONGEST_SIDE), 13),
  kinds: v.optional(integer(1, 9), 5),
  level: v.optional(integer(1, 99), 1),
  evilPerMille: v.optional(integer(0, 1000), 20),
  magicPerMille: v.optional(integer(0, 1000), 10),
  entryColumn: v.optional(integer(0, LONGEST_SIDE - 1)),
  pieceLength: v.optional(integer(2, 8), 3),
  minimum: v.optional(integer(2, LONGEST_SIDE), 3),
  blocksPerLevel: v.optional(integer(1, 1_000_000), 100),
  ticksPerRow: v.optional(list(ticks, 1, 100), [40, 34, 29, 25, 21, 18, 15, 13, 11, 9, 8, 7, 6, 5, 4]),
  dropTicksPerRow: v.optional(ticks, 1),
  scoring: scoringSchema,
  board: v.optional(list(v.string('a row as text'), 0, LONGEST_SIDE), []),
  queue: v.optional(list(v.string('a piece as text'), 0, 10_000), []),
});

const failOption = (path: string, problem: string) => fail('invalid-option', path, problem);

export function resolveOptions({ entryColumn, ...options }: v.InferOutput<typeof optionsSchema>): Config {
  const config = { ...options, entryColumn: entryColumn ?? (options.width - 1) >> 1 };
  if (config.entryColumn >= config.width)
    failOption('entryColumn', `a board of width ${config.width} has no such column`);
  if (config.evilPerMille + config.magicPerMille > 1000) {
    failOption('evilPerMille', `with ${config.magicPerMille} magic pieces, that is more than 1000 in a thousand`);
  }
  checkPuzzle(config);
  return config;
}

/** The options that a player may know: all but the puzzle, whose queue is a secret until it is shown. */
export const publicOptions = derivedFrom((config: Config): ColumnsOptions => {
  const isPuzzle = config.board.length > 0 || config.queue.length > 0;
  return isPuzzle ? deepFreeze({ ...config, board: [], queue: [] }) : config;
});

function checkPuzzle({ board, queue, width, height, pieceLength }: Config): void {
  if (board.length > height) failOption('board', `expected at most ${height} rows, got ${board.length}`);
  board.forEach((row, y) => {
    const x = row.search(/[^.1-9E]/);
    if (x >= 0) failOption(`board[${y}]`, `expected . 1 to 9 or E in row ${y}, column ${x}, got ${describe(row[x])}`);
    if (row.length !== width) failOption(`board[${y}]`, `expected ${width} columns in row ${y}, got ${row.length}`);
  });
  queue.forEach((blocks, at) => {
    if (isPiece(blocks, pieceLength)) return;
    failOption(`queue[${at}]`, `expected ${pieceLength} blocks, each 1 to 9 or E, or all M, got ${describe(blocks)}`);
  });
}
