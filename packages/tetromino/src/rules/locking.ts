import { addCapped } from '@stepcade/core/kit';
import type { TetrominoEvent } from '../model/events';
import { removeRows, withCells } from '../model/paint';
import { flip, fullRow, type Rows, removeFullRows, withPiece } from '../model/stack';
import type { Playing, State } from '../model/state';
import { cellsAt, type Orientation, shapeOf, type Well } from '../model/well';
import { enterNext, isOutOfPieces } from './entry';
import { raiseDig } from './garbage';
import { isGoalMet } from './goal';
import { type Spin, spinAt } from './rotation';
import { award, basePoints, bonusOf, clearPoints, entryFor, levelOf, multiplierOf } from './scoring';

type Cause = Extract<TetrominoEvent, { type: 'gameOver' }>['cause'];

/** Locks the piece where it is, clears rows, and ends the game, starts a delay or brings in the next piece. */
export function lock(well: Well, state: Playing, events: TetrominoEvent[]): void {
  const { piece, table } = state;
  const shape = shapeOf(well, piece.shape);
  const orientation = shape.orientations[piece.rotation];
  const spin = spinAt(well, table.rows, shape, piece);
  const cells = cellsAt(orientation, piece.x, piece.y);
  const rows = withPiece(well, table.rows, orientation, piece.x, piece.y);
  const paint = withCells(well, table.paint, rows, cells, piece.shape);
  table.rows = rows;
  table.paint = paint;

  const endsAtOnce = well.rules.topOut === 'beforeClear' && piece.y + orientation.top < 0;
  const full = endsAtOnce ? null : fullRowsOf(well, rows, orientation, piece.y);
  const worth = (shape.value ?? 0) + (full ? 0 : basePoints(well.rules.scoring, 0, spin));
  const points = award(state, multiplierOf(state) * worth + bonusOf(state));
  events.push({ type: 'locked', shape: piece.shape, cells, spin, points });

  if (full) {
    removeFullRows(well, rows);
    removeRows(well, paint, full, rows.length);
    scoreClear(state, full, spin, events);
  } else {
    table.combo = 0;
  }

  const { dig } = state.config;
  if (full && isGoalMet(state)) endGame(state, 'goal', events);
  else if (topsOut(well, orientation, piece.y, rows.length)) endGame(state, 'top-out', events);
  else if (isOutOfPieces(state)) endGame(state, 'out-of-pieces', events);
  else if (!full || !dig || raiseDig(well, state, dig.shown, events)) {
    const delay = entryDelayAt(well, piece.y) + (full ? (well.rules.clearDelay ?? 0) : 0);
    if (delay > 0) startDelay(state, delay);
    else enterNext(well, state, events);
  }
}

function entryDelayAt(well: Well, pivotY: number): number {
  const { entryDelay = 0 } = well.rules;
  return typeof entryDelay === 'number' ? entryDelay : entryFor(entryDelay, Math.max(0, flip(well, pivotY)));
}

function startDelay(state: State, ticks: number): void {
  state.piece = null;
  state.table.swapped = false;
  state.table.delay = { ticks, turn: null };
}

export function endGame(state: State, cause: Cause, events: TetrominoEvent[]): void {
  state.piece = null;
  delete state.table.delay;
  events.push({ type: 'gameOver', cause });
}

/** Whether locking a piece in row y ends the game, given the stack's height once rows have cleared. */
export function topsOut(well: Well, piece: Orientation, y: number, stackHeight: number): boolean {
  const { topOut } = well.rules;
  if (topOut === 'afterClear') return stackHeight > well.height;
  return y + (topOut === 'wholePiece' ? piece.bottom : piece.top) < 0;
}

/** The y of each row that the piece filled, from the top, or null if there is none. */
function fullRowsOf(well: Well, rows: Rows, piece: Orientation, pivotY: number): number[] | null {
  let full: number[] | null = null;
  for (let y = pivotY + piece.top; y <= pivotY + piece.bottom; y++) {
    if (rows[flip(well, y)] !== fullRow(well)) continue;
    full ??= [];
    full.push(y);
  }
  return full;
}

function scoreClear(state: Playing, rows: readonly number[], spin: Spin, events: TetrominoEvent[]): void {
  const { table } = state;
  const level = levelOf(state);
  const isDifficult = rows.length >= 4 || spin !== null;
  const backToBack = isDifficult && table.backToBack;
  const perfect = table.rows.length === 0;
  const clear = { type: 'cleared' as const, rows, spin, backToBack, combo: table.combo, perfect, points: 0 };
  clear.points = award(state, clearPoints(state, clear));
  events.push(clear);
  table.lines = addCapped(table.lines, rows.length);
  table.combo = addCapped(table.combo, 1);
  table.backToBack = isDifficult;
  if (levelOf(state) > level) events.push({ type: 'levelUp', level: levelOf(state) });
}
