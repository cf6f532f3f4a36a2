// What each key does.
import type { Step } from '@stepcade/core';
import { accepted, deepFreeze, rejected } from '@stepcade/core/internal';
import type { TetrominoReason } from '../model/actions';
import type { TetrominoEvent } from '../model/events';
import type { Rows } from '../model/stack';
import { copyState, copyToSteer, type Playing, type State } from '../model/state';
import { shapeOf, type Well } from '../model/well';
import { canShift, dropY } from './collision';
import { enter, enterNext } from './entry';
import { descend, noteLowest, restartLockTimer } from './gravity';
import { visibleRows } from './hidden';
import { lock } from './locking';
import { applyTurn, kickFor, type Turn } from './rotation';
import { award, dropPoints } from './scoring';

export type Result = Step<State, TetrominoEvent, TetrominoReason>;

/** The commonest events are made once. A key then allocates nothing but its state and its result. */
const USUAL = deepFreeze<Record<'left' | 'right' | 'cw' | 'ccw' | 'down', readonly TetrominoEvent[]>>({
  left: [{ type: 'moved', direction: 'left' }],
  right: [{ type: 'moved', direction: 'right' }],
  cw: [{ type: 'rotated', direction: 'cw', kick: { x: 0, y: 0 } }],
  ccw: [{ type: 'rotated', direction: 'ccw', kick: { x: 0, y: 0 } }],
  down: [{ type: 'dropped', hard: false, rows: 1, points: 0 }],
});

export function canTurn(well: Well, rows: Rows, { piece }: Playing, turn: Turn): boolean {
  const shape = shapeOf(well, piece.shape);
  return shape.orientations.length === 1 || kickFor(well, rows, shape, piece, turn) !== null;
}

/** A key that bumps into a hidden block is accepted and moves nothing, as a rejection would give the block away. */
const bump = (state: State, looksFree: boolean): Result => (looksFree ? accepted(state) : rejected(state, 'blocked'));

const bumpShifting = (well: Well, state: Playing, dx: number, dy: number): Result =>
  bump(state, state.config.hidden && canShift(well, visibleRows(well, state), state, dx, dy));

export function move(well: Well, state: Playing, direction: 'left' | 'right'): Result {
  const dx = direction === 'left' ? -1 : 1;
  if (!canShift(well, state.table.rows, state, dx, 0)) return bumpShifting(well, state, dx, 0);
  const next = copyToSteer(state);
  if (well.rules.lockDelay) restartLockTimer(well, next, well.rules.lockDelay.restarts);
  next.piece.x += dx;
  next.piece.lastMove = 'other';
  return accepted(next, dx < 0 ? USUAL.left : USUAL.right);
}

export function rotate(well: Well, state: Playing, direction: Turn): Result {
  const shape = shapeOf(well, state.piece.shape);
  if (shape.orientations.length === 1) return accepted(state);
  const kick = kickFor(well, state.table.rows, shape, state.piece, direction);
  if (!kick) return bump(state, state.config.hidden && canTurn(well, visibleRows(well, state), state, direction));
  const next = copyToSteer(state);
  if (well.rules.lockDelay) restartLockTimer(well, next, well.rules.lockDelay.restarts);
  applyTurn(next.piece, direction, kick);
  noteLowest(next.piece);
  if (kick.x === 0 && kick.y === 0) return accepted(next, direction === 'cw' ? USUAL.cw : USUAL.ccw);
  return accepted(next, [{ type: 'rotated', direction, kick: { x: kick.x, y: kick.y } }]);
}

export function softDrop(well: Well, state: Playing): Result {
  if (!well.rules.softDrop) return rejected(state, 'not-in-rules');
  if (!canShift(well, state.table.rows, state, 0, 1)) return bumpShifting(well, state, 0, 1);
  const pays = well.rules.scoring.softDrop > 0;
  const next = pays ? copyState(state) : copyToSteer(state);
  const points = pays ? award(next, dropPoints(next, next.piece.y + 1, false)) : 0;
  descend(next.piece, next.piece.y + 1);
  return accepted(next, points === 0 ? USUAL.down : [{ type: 'dropped', hard: false, rows: 1, points }]);
}

export function hardDrop(well: Well, state: Playing): Result {
  const next = copyState(state);
  const events: TetrominoEvent[] = [];
  dropAndLock(well, next, next.piece.y, events);
  return accepted(next, events);
}

/** Drops the piece and locks it, as a hard drop that began in row `fromY`. */
export function dropAndLock(well: Well, state: Playing, fromY: number, events: TetrominoEvent[]): void {
  const { piece } = state;
  const y = dropY(well, state.table.rows, state);
  const points = award(state, dropPoints(state, y, true));
  events.push({ type: 'dropped', hard: true, rows: Math.max(0, y - fromY), points });
  descend(piece, y);
  lock(well, state, events);
}

export function holdRefusal(well: Well, state: Playing): TetrominoReason | null {
  return well.rules.hold ? (state.table.swapped ? 'already-held' : null) : 'not-in-rules';
}

export function hold(well: Well, state: Playing): Result {
  const refusal = holdRefusal(well, state);
  if (refusal) return rejected(state, refusal);
  const next: State = copyState(state);
  const events: TetrominoEvent[] = [{ type: 'held', shape: state.piece.shape }];
  if (state.table.hold === null) enterNext(well, next, events);
  else enter(well, next, state.table.hold, events);
  next.table.hold = state.piece.shape;
  next.table.swapped = true;
  // Holding must not wash away a peek.
  next.table.usedNext = state.table.usedNext;
  next.table.usedShadow = state.table.usedShadow;
  return accepted(next, events);
}

export function toggle(well: Well, state: Playing, aid: 'next' | 'shadow'): Result {
  if (aid === 'next' && well.rules.previews === 0) return rejected(state, 'not-in-rules');
  const next = copyState(state);
  const { table } = next;
  if (aid === 'next') table.showNext = !table.showNext;
  else table.showShadow = !table.showShadow;
  table.usedNext ||= table.showNext;
  table.usedShadow ||= table.showShadow;
  return accepted(next, [{ type: 'toggled', aid, on: aid === 'next' ? table.showNext : table.showShadow }]);
}
