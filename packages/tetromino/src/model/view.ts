import { dropY, orientationOf } from '../rules/collision';
import { isGoalMet } from '../rules/goal';
import { visibleLines, visibleRows } from '../rules/hidden';
import { restOfBag } from '../rules/randomiser';
import { bonusOf, levelOf } from '../rules/scoring';
import { publicOptions, type TetrominoOptions } from './options';
import type { Rules } from './rule-set';
import { isOver, type Playing, type State } from './state';
import { type Cell, cellsAt, shapeOf, type Well, wellOf } from './well';

/** The piece in play. */
export interface PieceView {
  /** Its letter. */
  readonly shape: string;
  readonly cells: readonly Cell[];
  /** The column of its pivot. */
  readonly x: number;
  /** The row of its pivot. */
  readonly y: number;
  /** Clockwise quarter turns since it entered: 0 to 3. */
  readonly rotation: number;
  /** Whether it last turned, which a T-spin needs. `kick` is a turn that carried it 1 by 2. */
  readonly lastMove: 'other' | 'turn' | 'kick';
  /** The greatest y that it has had. Drops pay only below it. */
  readonly lowest: number;
  /** Its progress towards the next row, in the unit of `rules.gravity`. */
  readonly fall: number;
  /** The ticks on its lock timer. */
  readonly rest: number;
  /** How often a move has restarted that timer. */
  readonly restarts: number;
}

/** The time between a lock and the next piece's entry, and what is to be done as the piece enters. */
export interface DelayView {
  /** The ticks until it does. */
  readonly ticks: number;
  /** The last turn that was asked for. */
  readonly turn: 'cw' | 'ccw' | '180' | null;
  /** Whether a hold was asked for. It comes before the turn. */
  readonly hold: boolean;
}

/** What the player of a tetromino game may know. */
export interface TetrominoView {
  readonly width: number;
  readonly height: number;
  /** The locked cells, top to bottom: `.` is empty, `#` a starting block or garbage, and a letter its shape. */
  readonly board: readonly string[];
  /** Rows of locked cells above the well, the last of them at y -1. Usually none. */
  readonly above: readonly string[];
  /** Null in a delay, and once the game is over. */
  readonly piece: PieceView | null;
  /** Null unless the next piece is waiting out `rules.entryDelay` or `rules.clearDelay`. */
  readonly delay: DelayView | null;
  /** The letters of the coming pieces. Empty while Show Next is off. */
  readonly next: readonly string[];
  /**
   * What counting pieces tells: the letters that are left in the bag after `next`, in the order of `rules.shapes` and
   * not as they will come. Empty if a fresh bag comes then, or if there is no bag.
   */
  readonly bag: readonly string[];
  readonly hold: string | null;
  readonly canHold: boolean;
  /** Where the piece would land. Null while Show Shadow is off. */
  readonly shadow: readonly Cell[] | null;
  /** The value of the piece's shape, if the rules give it one. */
  readonly value: number | null;
  /** The bonus that this piece earns as things stand. */
  readonly bonus: number;
  /** Whether Show Next has been on in this piece's life, which costs its bonus. */
  readonly usedNext: boolean;
  /** The same for Show Shadow. */
  readonly usedShadow: boolean;
  readonly score: number;
  readonly level: number;
  readonly lines: number;
  /** How many pieces in a row have cleared. */
  readonly combo: number;
  /** Whether the last clear was four rows or a T-spin. */
  readonly backToBack: boolean;
  /** The ticks played. Null in a game without a `goal`, which does not count them. */
  readonly ticks: number | null;
  /** Whether the game has reached its `goal`, which ends it. */
  readonly goalMet: boolean;
  readonly over: boolean;
  readonly rules: Rules;
  /** The game's options, but for a puzzle's `board`, `queue` and `hold`. */
  readonly config: TetrominoOptions;
}

export function viewOf(state: State): TetrominoView {
  const well = wellOf(state.config);
  const { width, height, rules } = well;
  const { piece, table } = state;
  const over = isOver(state);
  const empty = '.'.repeat(width);
  const lines = visibleLines(well, state);
  while (lines[0] === empty) lines.shift(); // their number would tell where hidden blocks end
  const board = new Array<string>(height);
  for (let y = 0, at = lines.length - height; y < height; y++, at++) board[y] = at < 0 ? empty : lines[at];
  return {
    width,
    height,
    board,
    above: lines.length > height ? lines.slice(0, -height) : [],
    piece: piece && pieceView(well, state as Playing),
    delay: table.delay ? { ...table.delay, hold: table.swapped } : null,
    next: table.showNext ? [...table.queue.slice(0, rules.previews)] : [],
    bag: restOfBag(well, table),
    hold: table.hold,
    canHold: rules.hold && !over && !table.swapped,
    shadow: piece && table.showShadow ? shadowOf(well, state as Playing) : null,
    value: piece && shapeOf(well, piece.shape).value,
    bonus: piece ? bonusOf(state) : 0,
    usedNext: table.usedNext,
    usedShadow: table.usedShadow,
    score: table.score,
    level: levelOf(state),
    lines: table.lines,
    combo: table.combo,
    backToBack: table.backToBack,
    ticks: table.ticks ?? null,
    goalMet: isGoalMet(state),
    over,
    rules,
    config: publicOptions(state.config),
  };
}

function pieceView(well: Well, { piece }: Playing): PieceView {
  const { shape, x, y, rotation, lastMove, lowest, fall, rest, restarts } = piece;
  return {
    shape,
    cells: cellsAt(orientationOf(well, piece), x, y),
    x,
    y,
    rotation,
    lastMove,
    lowest,
    fall,
    rest,
    restarts,
  };
}

function shadowOf(well: Well, state: Playing): Cell[] {
  return cellsAt(orientationOf(well, state.piece), state.piece.x, dropY(well, visibleRows(well, state), state));
}
