// Moving, turning and soft-dropping the piece.
import { accept, deepFreeze, reject } from '@stepcade/core/kit';
import type { TetrominoEvent } from '../model/events';
import type { Rows } from '../model/stack';
import { copyState, copyToSteer, type Playing, type Result, type State } from '../model/state';
import { shapeOf, type Well } from '../model/well';
import { canShift, visibleRows } from './collision';
import { descend, noteLowest, restartLockTimer } from './gravity';
import { lock } from './locking';
import { applyTurn, kickFor, type Turn } from './rotation';
import { award, dropPoints } from './scoring';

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
  if (turn === '180' && !shape.flips) return false;
  return shape.orientations.length === 1 || kickFor(well, rows, shape, piece, turn) !== null;
}

/** A key that bumps into a hidden block is accepted and moves nothing, as a rejection would give the block away. */
const bump = (state: State, looksFree: boolean): Result => (looksFree ? accept(state) : reject(state, 'blocked'));

const bumpShifting = (well: Well, state: Playing, dx: number, dy: number): Result =>
  bump(state, state.config.hidden && canShift(well, visibleRows(well, state), state, dx, dy));

export function move(well: Well, state: Playing, direction: 'left' | 'right'): Result {
  const dx = direction === 'left' ? -1 : 1;
  if (!canShift(well, state.table.rows, state, dx, 0)) return bumpShifting(well, state, dx, 0);
  const next = copyToSteer(state);
  if (well.rules.lockDelay) restartLockTimer(well, next, well.rules.lockDelay.restarts);
  next.piece.x += dx;
  next.piece.lastMove = 'other';
  return accept(next, dx < 0 ? USUAL.left : USUAL.right);
}

export function rotate(well: Well, state: Playing, direction: Turn): Result {
  const shape = shapeOf(well, state.piece.shape);
  if (direction === '180' && !shape.flips) return reject(state, 'not-in-rules');
  if (shape.orientations.length === 1) return accept(state);
  const kick = kickFor(well, state.table.rows, shape, state.piece, direction);
  if (!kick) return bump(state, state.config.hidden && canTurn(well, visibleRows(well, state), state, direction));
  const next = copyToSteer(state);
  if (well.rules.lockDelay) restartLockTimer(well, next, well.rules.lockDelay.restarts);
  applyTurn(next.piece, direction, kick);
  noteLowest(next.piece);
  const isUsual = kick.x === 0 && kick.y === 0 && direction !== '180';
  if (isUsual) return accept(next, direction === 'cw' ? USUAL.cw : USUAL.ccw);
  return accept(next, [{ type: 'rotated', direction, kick: { x: kick.x, y: kick.y } }]);
}

export function softDrop(well: Well, state: Playing): Result {
  if (!well.rules.softDrop) return reject(state, 'not-in-rules');
  if (!canShift(well, state.table.rows, state, 0, 1)) {
    return well.rules.softDropLocks ? lockNow(well, state) : bumpShifting(well, state, 0, 1);
  }
  const pays = well.rules.scoring.softDrop > 0;
  const next = pays ? copyState(state) : copyToSteer(state);
  const points = pays ? award(next, dropPoints(next, next.piece.y + 1, false)) : 0;
  descend(next.piece, next.piece.y + 1);
  return accept(next, points === 0 ? USUAL.down : [{ type: 'dropped', hard: false, rows: 1, points }]);
}

function lockNow(well: Well, state: Playing): Result {
  const next = copyState(state);
  const events: TetrominoEvent[] = [];
  lock(well, next, events);
  return accept(next, events);
}

// The two aids: Show Next and Show Shadow.

export function toggle(well: Well, state: State, aid: 'next' | 'shadow'): Result {
  const isInRules = aid === 'next' ? well.rules.previews > 0 : well.rules.shadow !== false;
  if (!isInRules) return reject(state, 'not-in-rules');
  const next = copyState(state);
  const { table } = next;
  if (aid === 'next') table.showNext = !table.showNext;
  else table.showShadow = !table.showShadow;
  table.usedNext ||= table.showNext;
  table.usedShadow ||= table.showShadow;
  return accept(next, [{ type: 'toggled', aid, on: aid === 'next' ? table.showNext : table.showShadow }]);
}
