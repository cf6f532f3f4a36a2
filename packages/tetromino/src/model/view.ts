import { dropY, orientationOf, visibleLines, visibleRows } from '../rules/collision';
import { digLeft, isGoalMet } from '../rules/goal';
import { holdRefusal } from '../rules/hold';
import { restOfBag } from '../rules/randomiser';
import { bonusOf, levelOf } from '../rules/scoring';
import { publicOptions, type TetrominoOptions } from './options';
import type { Rules } from './rule-set';
import { isOver, type Playing, type State } from './state';
import { type Cell, cellsAt, shapeOf, type Well, wellOf } from './well';

/**
 * The falling piece. To draw it, `cells` and `shape` are enough; the rest is for bots and timers.
 *
 * @category Drawing
 */
export interface PieceView {
  /** Its letter, such as `T`. */
  readonly shape: string;
  /** The cells that it covers. Some may be above the well. */
  readonly cells: readonly Cell[];
  /** The column of its pivot, the cell that it rotates about. */
  readonly x: number;
  /** The row of its pivot. */
  readonly y: number;
  /** Clockwise quarter turns from the spawn orientation, from 0 to 3. */
  readonly rotation: number;
  /**
   * How it last moved, for T-spin detection. `turn` is a rotation, and `kick` one that kicked it 1 column and 2 rows,
   * which makes any T-spin full. `other` is a move, a fall or the spawn.
   */
  readonly lastMove: 'other' | 'turn' | 'kick';
  /** The lowest row that its pivot has reached. Drops score only below it. */
  readonly lowest: number;
  /** Its progress towards the next row, in ticks or subrows, by the unit of {@link Rules.gravity}. */
  readonly fall: number;
  /** The ticks of its lock delay that have passed. */
  readonly rest: number;
  /** How many lock delay resets it has used. */
  readonly restarts: number;
}

/**
 * The entry delay (ARE) between a lock and the next spawn, with the inputs that are buffered for the next piece.
 *
 * @category Drawing
 */
export interface DelayView {
  /** The ticks left until the piece spawns. */
  readonly ticks: number;
  /** The rotation that it will try as it spawns (IRS): the last one asked for, or null. */
  readonly turn: 'cw' | 'ccw' | '180' | null;
  /** Whether it will be held as it spawns (IHS). The hold comes before the rotation. */
  readonly hold: boolean;
}

/**
 * All that the player may know, as `tetromino.view` returns it. Renderers and bots read this.
 *
 * To draw a frame, paint `board`, then `shadow`, then the `cells` of `piece`.
 *
 * @category Drawing
 */
export interface TetrominoView {
  /** The columns of the well. */
  readonly width: number;
  /** The visible rows of the well. */
  readonly height: number;
  /**
   * The locked blocks, as `board[y][x]`, without the falling piece. `.` is empty, `#` is a starting block or garbage,
   * and a letter is a block of that shape.
   */
  readonly board: readonly string[];
  /** Rows of locked blocks above the well, the last of them at y -1. Usually there are none. */
  readonly above: readonly string[];
  /** The falling piece. Null during an entry delay, and once the game is over. */
  readonly piece: PieceView | null;
  /** The entry delay, while the next piece waits out `rules.entryDelay` or `rules.clearDelay`. Otherwise null. */
  readonly delay: DelayView | null;
  /** The next queue, as letters, the soonest first. Empty while it is turned off. */
  readonly next: readonly string[];
  /**
   * The letters left in the bag after `next`, as a player who counts pieces would know them. They are in the order of
   * `rules.shapes`, not as they will come. Empty if a fresh bag comes then, or if the randomiser has no bag.
   */
  readonly bag: readonly string[];
  /** With `queueOnly`: how many pieces have yet to come out of the queue. */
  readonly queueLeft?: number;
  /** The letter of the held piece, or null. */
  readonly hold: string | null;
  /** Whether a `hold` would be accepted now. */
  readonly canHold: boolean;
  /** The ghost piece: the cells where a hard drop would land. Null while it is turned off, or there is no piece. */
  readonly shadow: readonly Cell[] | null;
  /** The {@link ShapeRule.value} of the falling piece. Null if it has none, or there is no piece. */
  readonly value: number | null;
  /**
   * The extra points that this piece earns for its lock, a hard drop and each row, if the rules have a bonus. It is
   * `initialHeight`, plus 3 if those rows are hidden, plus 1 for each aid that the piece has not used.
   */
  readonly bonus: number;
  /** Whether the next queue has been on at any time for this piece, which costs 1 of its bonus. */
  readonly usedNext: boolean;
  /** Whether the ghost piece has been on at any time for this piece, which costs 1 of its bonus. */
  readonly usedShadow: boolean;
  /** The points so far. */
  readonly score: number;
  /** The current level. */
  readonly level: number;
  /** The rows cleared so far. */
  readonly lines: number;
  /** How many consecutive pieces have cleared rows. 0 if the last one did not. */
  readonly combo: number;
  /** Whether the last clear was four rows or a T-spin, so that another would be back to back (B2B). */
  readonly backToBack: boolean;
  /** The ticks played. Null in a game without a `goal` or `dig`, which does not count them. */
  readonly ticks: number | null;
  /** In a dig race: the rows of garbage that are left to clear, in the well or yet to rise. */
  readonly digLeft?: number;
  /** Whether the game has reached its `goal`, or the end of its `dig`, which ends it. */
  readonly goalMet: boolean;
  /** Whether the game has ended. */
  readonly over: boolean;
  /** The rules in force: the preset's, with any overrides. */
  readonly rules: Rules;
  /** The game's options, with defaults filled in. A puzzle's `board`, `queue` and `hold` are blanked. */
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
  const view: { -readonly [Key in keyof TetrominoView]: TetrominoView[Key] } = {
    width,
    height,
    board,
    above: lines.length > height ? lines.slice(0, -height) : [],
    piece: piece && pieceView(well, state as Playing),
    delay: table.delay ? { ...table.delay, hold: table.swapped } : null,
    next: table.showNext ? [...table.queue.slice(0, rules.previews)] : [],
    bag: restOfBag(well, table),
    hold: table.hold,
    canHold: !over && holdRefusal(well, state) === null,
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
  if (state.config.queueOnly) view.queueLeft = table.queue.length;
  if (state.config.dig) view.digLeft = digLeft(state);
  return view;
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
