import type { Random } from '@stepcade/core';
import { drawWell, requireView } from '@stepcade/core/internal';
import { drawPiece } from '../rules/entry';
import type { WaveScoring } from '../rules/scoring';
import { type ColumnsOptions, type Config, publicOptions } from './options';
import { rowsOf, stacksFromRows, tallest } from './stacks';
import { levelOf, type State } from './state';

/**
 * All that the player may know, as `columns.view` returns it. To draw a frame, paint `board` and then `piece`.
 *
 * @category Playing Columns
 */
export interface ColumnsView {
  /** The columns of the board. */
  readonly width: number;
  /** The rows of the board. */
  readonly height: number;
  /** The landed blocks, as `board[y][x]` from the top left. `.` is empty, `1` to `9` are colours, and `E` is evil. */
  readonly board: readonly string[];
  /** The rows above the board, the last of them at y -1. There are none until the game is over. */
  readonly above: readonly string[];
  /** The falling piece. Null once the game is over. */
  readonly piece: {
    /** Its blocks from top to bottom, written as in `board`, with `M` for magic. */
    readonly blocks: string;
    /** Its column. */
    readonly x: number;
    /** The row of its bottom block. It spawns at 0, with its other blocks above the board. */
    readonly y: number;
    /** Whether it is falling fast after a `drop`, and so cannot be steered. */
    readonly dropping: boolean;
    /** The ticks since it last fell. */
    readonly fall: number;
  } | null;
  /** The blocks of the next piece, from top to bottom. Null once the game is over. */
  readonly next: string | null;
  /** The points so far. */
  readonly score: number;
  /** The blocks removed so far, which raise the level. */
  readonly removed: number;
  /** The current level. */
  readonly level: number;
  /** Whether the game has ended. */
  readonly over: boolean;
  /** The options that a bot needs in order to work out a landing. */
  readonly rules: {
    /** The column where pieces spawn. */
    readonly entryColumn: number;
    /** The fewest blocks in a line that clears. */
    readonly minimum: number;
    /** What each wave scores. */
    readonly scoring: Required<WaveScoring>;
  };
  /** The game's options, with defaults filled in. A puzzle's `board` and `queue` are blanked. */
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

/** The board with the piece in it, and the figures beside it. */
export function render(view: ColumnsView): string {
  requireView(view, 'board');
  const { piece, next, score, level, removed, over } = view;
  const marks = piece
    ? [...piece.blocks].reverse().map((text, above) => ({ x: piece.x, y: piece.y - above, text }))
    : [];
  const captions = [
    `Score   ${score}`,
    `Level   ${level}`,
    `Removed ${removed}`,
    over ? 'Game over' : `Next    ${next}`,
  ];
  return drawWell(view, marks, captions);
}

/** A game with this view. Only the pieces after the next are hidden, and those follow from the new key. */
export function imagine(view: ColumnsView, random: Random) {
  requireView(view, 'board');
  const { config, piece, score, removed } = view;
  const stacks = stacksFromRows([...view.above, ...view.board], view.width);
  const next = view.next ?? drawPiece(random, config as Config);
  return { config, drawn: 0, queued: 0, stacks, piece, next, score, removed };
}
