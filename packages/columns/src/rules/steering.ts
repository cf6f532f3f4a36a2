import { accept, reject } from '@stepcade/core/kit';
import type { ColumnsEvent } from '../model/events';
import { copyState, type Playing, type Result, restingY } from '../model/state';
import { rotated } from './entry';
import { land } from './locking';

const isOpen = (state: Playing, x: number) => x >= 0 && x < state.config.width && state.piece.y <= restingY(state, x);

/** The leftmost and rightmost columns that the piece can move to from where it is. */
export function reach(state: Playing): [number, number] {
  let left = state.piece.x;
  let right = left;
  while (isOpen(state, left - 1)) left--;
  while (isOpen(state, right + 1)) right++;
  return [left, right];
}

export function move(state: Playing, direction: 'left' | 'right'): Result {
  const x = state.piece.x + (direction === 'left' ? -1 : 1);
  if (!isOpen(state, x)) return reject(state, 'blocked');
  const next = copyState(state);
  next.piece.x = x;
  return accept(next, [{ type: 'moved', direction }]);
}

export function rotate(state: Playing): Result {
  const next = copyState(state);
  next.piece.blocks = rotated(next.piece.blocks, 1);
  return accept(next, [{ type: 'rotated', blocks: next.piece.blocks }]);
}

/** A piece in the air begins to fall fast, and a resting one lands at once. */
export function drop(state: Playing): Result {
  if (state.piece.y === restingY(state, state.piece.x)) return place(state, state.piece.x, 0);
  const next = copyState(state);
  next.piece.dropping = true;
  next.piece.fall = 0;
  return accept(next, [{ type: 'dropped' }]);
}

export function place(state: Playing, column: number, turns: number): Result {
  const [left, right] = reach(state);
  if (column < left || column > right) return reject(state, 'unreachable');
  const next = copyState(state);
  const events: ColumnsEvent[] = [];
  next.piece.x = column;
  next.piece.blocks = rotated(next.piece.blocks, turns);
  land(next, events);
  return accept(next, events);
}
