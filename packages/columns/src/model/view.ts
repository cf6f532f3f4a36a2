import type { WaveScoring } from '../rules/scoring';
import { type ColumnsOptions, publicOptions } from './options';
import { rowsOf, tallest } from './stacks';
import { levelOf, type State } from './state';

/** What the player of Columns may know. */
export interface ColumnsView {
  readonly width: number;
  readonly height: number;
  /** The landed blocks, top to bottom: `.` is empty, `1` to `9` are regular, and `E` is evil. */
  readonly board: readonly string[];
  /** The rows above the board, the last of them at y -1. There are none until the game is over. */
  readonly above: readonly string[];
  /** `blocks` go from top to bottom, with `M` for magic, and `y` is the row of the bottom one. Null once the game is over. */
  readonly piece: {
    readonly blocks: string;
    readonly x: number;
    readonly y: number;
    readonly dropping: boolean;
    /** The ticks since it last fell. */
    readonly fall: number;
  } | null;
  /** The blocks of the next piece. Null once the game is over. */
  readonly next: string | null;
  readonly score: number;
  /** How many blocks have been removed. */
  readonly removed: number;
  readonly level: number;
  readonly over: boolean;
  /** What a bot needs in order to work out a landing. */
  readonly rules: { readonly entryColumn: number; readonly minimum: number; readonly scoring: Required<WaveScoring> };
  /** The game's options, but for a puzzle's `board` and `queue`. */
  readonly config: ColumnsOptions;
}

export function viewOf(state: State): ColumnsView {
  const { stacks, piece, score, removed } = state;
  const { width, height, entryColumn, minimum, scoring } = state.config;
  return {
    width,
    height,
    board: rowsOf(stacks, height, 0),
    above: rowsOf(stacks, tallest(stacks), height),
    piece: piece && { blocks: piece.blocks, x: piece.x, y: piece.y, dropping: piece.dropping, fall: piece.fall },
    next: piece && state.next,
    score,
    removed,
    level: levelOf(state),
    over: piece === null,
    rules: { entryColumn, minimum, scoring },
    config: publicOptions(state.config),
  };
}
