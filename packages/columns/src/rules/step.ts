import type { Tick } from '@stepcade/core';
import { accept, reject } from '@stepcade/core/kit';
import type { ColumnsAction } from '../model/actions';
import type { ColumnsEvent } from '../model/events';
import { copyState, type Playing, type Result, restingY } from '../model/state';
import { rotated } from './entry';
import { land } from './locking';

export function step(state: Playing, action: Exclude<ColumnsAction, Tick>): Result {
  if (state.piece.dropping) return reject(state, 'dropping');
  switch (action.type) {
    case 'move':
      return move(state, action.direction);
    case 'rotate':
      return rotate(state);
    case 'drop':
      return drop(state);
    case 'place':
      return place(state, action.column, action.turns);
  }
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

const isOpen = (state: Playing, x: number) => x >= 0 && x < state.config.width && state.piece.y <= restingY(state, x);

/** The leftmost and rightmost columns that the piece can move to from where it is. */
export function reach(state: Playing): [number, number] {
  let left = state.piece.x;
  let right = left;
  while (isOpen(state, left - 1)) left--;
  while (isOpen(state, right + 1)) right++;
  return [left, right];
}

function move(state: Playing, direction: 'left' | 'right'): Result {
  const x = state.piece.x + (direction === 'left' ? -1 : 1);
  if (!isOpen(state, x)) return reject(state, 'blocked');
  const next = copyState(state);
  next.piece.x = x;
  return accept(next, [{ type: 'moved', direction }]);
}

function rotate(state: Playing): Result {
  const next = copyState(state);
  next.piece.blocks = rotated(next.piece.blocks, 1);
  return accept(next, [{ type: 'rotated', blocks: next.piece.blocks }]);
}

/** A piece in the air begins to fall fast, and a resting one lands at once. */
function drop(state: Playing): Result {
  if (state.piece.y === restingY(state, state.piece.x)) return place(state, state.piece.x, 0);
  const next = copyState(state);
  next.piece.dropping = true;
  next.piece.fall = 0;
  return accept(next, [{ type: 'dropped' }]);
}

function place(state: Playing, column: number, turns: number): Result {
  const [left, right] = reach(state);
  if (column < left || column > right) return reject(state, 'unreachable');
  const next = copyState(state);
  const events: ColumnsEvent[] = [];
  next.piece.x = column;
  next.piece.blocks = rotated(next.piece.blocks, turns);
  land(next, events);
  return accept(next, events);
}
