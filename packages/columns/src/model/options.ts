import { describe, integer, list, object } from '@stepcade/core/internal';
import { deepFreeze, derivedFrom, fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { LONGEST_SIDE } from '../cascade/grid';
import { isPiece } from '../rules/pieces';
import { scoringSchema, type WaveScoring } from '../rules/scoring';

/** The options of a game of Columns. */
export interface ColumnsOptions {
  /** 1 to 256; 6 by default. */
  readonly width?: number;
  /** 1 to 256; 13 by default. */
  readonly height?: number;
  /** How many regular kinds are dealt: 1 to 9; 5 by default. */
  readonly kinds?: number;
  /** The level to start at; 1 by default. */
  readonly level?: number;
  /** Evil pieces in a thousand; 20 by default. */
  readonly evilPerMille?: number;
  /** Magic pieces in a thousand; 10 by default. */
  readonly magicPerMille?: number;
  /** Where pieces enter: by default the middle column, or the left of the middle two. */
  readonly entryColumn?: number;
  /** Blocks in a piece: 2 to 8; 3 by default. */
  readonly pieceLength?: number;
  /** The shortest line that matches; 3 by default. */
  readonly minimum?: number;
  /** Blocks to remove for each new level; 100 by default. */
  readonly blocksPerLevel?: number;
  /** Gravity from level 1 up. The last entry serves for higher levels. */
  readonly ticksPerRow?: readonly number[];
  /** The speed after `drop`; 1 by default. */
  readonly dropTicksPerRow?: number;
  readonly scoring?: WaveScoring;
  /** The bottom rows, top to bottom: `.` is empty, `1` to `9` are regular, and `E` is evil. What floats is settled. */
  readonly board?: readonly string[];
  /** The first pieces, each from top to bottom, such as `['123', '1EE', 'MMM']`. */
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
