// What each key does.
import type { Step } from '@stepcade/core';
import { accepted, deepFreeze, rejected } from '@stepcade/core/internal';
import type { TetrominoReason } from './actions';
import { enter, enterNext } from './entry';
import type { TetrominoEvent } from './events';
import { type Field, shapeOf } from './field';
import { descend, noteLowest, restartLockTimer } from './gravity';
import { visibleRows } from './hidden';
import { lock } from './locking';
import { canShift, dropY } from './piece';
import { applyTurn, kickFor, type Turn } from './rotation';
import { award, dropPoints } from './scoring';
import { copyState, copyToSteer, type Playing, type State } from './state';
import type { Rows } from './well';

export type Result = Step<State, TetrominoEvent, TetrominoReason>;

/** The commonest events are made once. A key then allocates nothing but its state and its result. */
const USUAL = deepFreeze<Record<'left' | 'right' | 'cw' | 'ccw' | 'down', readonly TetrominoEvent[]>>({
  left: [{ type: 'moved', direction: 'left' }],
  right: [{ type: 'moved', direction: 'right' }],
  cw: [{ type: 'rotated', direction: 'cw', kick: { x: 0, y: 0 } }],
  ccw: [{ type: 'rotated', direction: 'ccw', kick: { x: 0, y: 0 } }],
  down: [{ type: 'dropped', hard: false, rows: 1, points: 0 }],
});

export function canTurn(field: Field, rows: Rows, { piece }: Playing, turn: Turn): boolean {
  const shape = shapeOf(field, piece.shape);
  return shape.orientations.length === 1 || kickFor(field, rows, shape, piece, turn) !== null;
}

/** A key that bumps into a hidden block is accepted and moves nothing, as a rejection would give the block away. */
const bump = (state: State, looksFree: boolean): Result => (looksFree ? accepted(state) : rejected(state, 'blocked'));

const bumpShifting = (field: Field, state: Playing, dx: number, dy: number): Result =>
  bump(state, state.config.hidden && canShift(field, visibleRows(field, state), state, dx, dy));

export function move(field: Field, state: Playing, direction: 'left' | 'right'): Result {
  const dx = direction === 'left' ? -1 : 1;
  if (!canShift(field, state.table.rows, state, dx, 0)) return bumpShifting(field, state, dx, 0);
  const next = copyToSteer(state);
  if (field.rules.lockDelay) restartLockTimer(field, next, field.rules.lockDelay.restarts);
  next.piece.x += dx;
  next.piece.lastMove = 'other';
  return accepted(next, dx < 0 ? USUAL.left : USUAL.right);
}

export function rotate(field: Field, state: Playing, direction: Turn): Result {
  const shape = shapeOf(field, state.piece.shape);
  if (shape.orientations.length === 1) return accepted(state);
  const kick = kickFor(field, state.table.rows, shape, state.piece, direction);
  if (!kick) return bump(state, state.config.hidden && canTurn(field, visibleRows(field, state), state, direction));
  const next = copyToSteer(state);
  if (field.rules.lockDelay) restartLockTimer(field, next, field.rules.lockDelay.restarts);
  applyTurn(next.piece, direction, kick);
  noteLowest(next.piece);
  if (kick.x === 0 && kick.y === 0) return accepted(next, direction === 'cw' ? USUAL.cw : USUAL.ccw);
  return accepted(next, [{ type: 'rotated', direction, kick: { x: kick.x, y: kick.y } }]);
}

export function softDrop(field: Field, state: Playing): Result {
  if (!field.rules.softDrop) return rejected(state, 'not-in-rules');
  if (!canShift(field, state.table.rows, state, 0, 1)) return bumpShifting(field, state, 0, 1);
  const pays = field.rules.scoring.softDrop > 0;
  const next = pays ? copyState(state) : copyToSteer(state);
  const points = pays ? award(next, dropPoints(next, next.piece.y + 1, false)) : 0;
  descend(next.piece, next.piece.y + 1);
  return accepted(next, points === 0 ? USUAL.down : [{ type: 'dropped', hard: false, rows: 1, points }]);
}

export function hardDrop(field: Field, state: Playing): Result {
  const next = copyState(state);
  const events: TetrominoEvent[] = [];
  dropAndLock(field, next, next.piece.y, events);
  return accepted(next, events);
}

/** Drops the piece and locks it, as a hard drop that began in row `fromY`. */
export function dropAndLock(field: Field, state: Playing, fromY: number, events: TetrominoEvent[]): void {
  const { piece } = state;
  const y = dropY(field, state.table.rows, state);
  const points = award(state, dropPoints(state, y, true));
  events.push({ type: 'dropped', hard: true, rows: Math.max(0, y - fromY), points });
  descend(piece, y);
  lock(field, state, events);
}

export function holdRefusal(field: Field, state: Playing): TetrominoReason | null {
  return field.rules.hold ? (state.table.swapped ? 'already-held' : null) : 'not-in-rules';
}

export function hold(field: Field, state: Playing): Result {
  const refusal = holdRefusal(field, state);
  if (refusal) return rejected(state, refusal);
  const next: State = copyState(state);
  const events: TetrominoEvent[] = [{ type: 'held', shape: state.piece.shape }];
  if (state.table.hold === null) enterNext(field, next, events);
  else enter(field, next, state.table.hold, events);
  next.table.hold = state.piece.shape;
  next.table.swapped = true;
  // Holding must not wash away a peek.
  next.table.usedNext = state.table.usedNext;
  next.table.usedShadow = state.table.usedShadow;
  return accepted(next, events);
}

export function toggle(field: Field, state: Playing, aid: 'next' | 'shadow'): Result {
  if (aid === 'next' && field.rules.previews === 0) return rejected(state, 'not-in-rules');
  const next = copyState(state);
  const { table } = next;
  if (aid === 'next') table.showNext = !table.showNext;
  else table.showShadow = !table.showShadow;
  table.usedNext ||= table.showNext;
  table.usedShadow ||= table.showShadow;
  return accepted(next, [{ type: 'toggled', aid, on: aid === 'next' ? table.showNext : table.showShadow }]);
}
