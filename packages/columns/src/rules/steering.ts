import type { Step } from '@stepcade/core';
import { accepted, rejected } from '@stepcade/core/internal';
import type { ColumnsAction, ColumnsReason } from '../model/actions';
import type { ColumnsEvent } from '../model/events';
import { copyState, type Playing, restingY, type State } from '../model/state';
import { land } from './locking';
import { rotated } from './pieces';

export type Result = Step<State, ColumnsEvent, ColumnsReason>;

const isOpen = (state: Playing, x: number) => x >= 0 && x < state.config.width && state.piece.y <= restingY(state, x);

/** The leftmost and rightmost columns that the piece can move to from where it is. */
function reach(state: Playing): [number, number] {
  let left = state.piece.x;
  let right = left;
  while (isOpen(state, left - 1)) left--;
  while (isOpen(state, right + 1)) right++;
  return [left, right];
}

export function move(state: Playing, direction: 'left' | 'right'): Result {
  const x = state.piece.x + (direction === 'left' ? -1 : 1);
  if (!isOpen(state, x)) return rejected(state, 'blocked');
  const next = copyState(state);
  next.piece.x = x;
  return accepted(next, [{ type: 'moved', direction }]);
}

export function rotate(state: Playing): Result {
  const next = copyState(state);
  next.piece.blocks = rotated(next.piece.blocks, 1);
  return accepted(next, [{ type: 'rotated', blocks: next.piece.blocks }]);
}

/** A piece in the air begins to fall fast, and a resting one lands at once. */
export function drop(state: Playing): Result {
  if (state.piece.y === restingY(state, state.piece.x)) return place(state, state.piece.x, 0);
  const next = copyState(state);
  next.piece.dropping = true;
  next.piece.fall = 0;
  return accepted(next, [{ type: 'dropped' }]);
}

export function place(state: Playing, column: number, turns: number): Result {
  const [left, right] = reach(state);
  if (column < left || column > right) return rejected(state, 'unreachable');
  const next = copyState(state);
  const events: ColumnsEvent[] = [];
  next.piece.x = column + 0; // -0 becomes 0
  next.piece.blocks = rotated(next.piece.blocks, turns);
  land(next, events);
  return accepted(next, events);
}

export function listLegal(state: Playing): ColumnsAction[] {
  const { x, dropping, blocks } = state.piece;
  if (dropping) return [{ type: 'tick' }];
  const [left, right] = reach(state);
  const legal: ColumnsAction[] = [];
  if (left < x) legal.push({ type: 'move', direction: 'left' });
  if (right > x) legal.push({ type: 'move', direction: 'right' });
  legal.push({ type: 'rotate' }, { type: 'drop' }, { type: 'tick' });
  for (let column = left; column <= right; column++) {
    for (let turns = 0; turns < blocks.length; turns++) legal.push({ type: 'place', column, turns });
  }
  return legal;
}
