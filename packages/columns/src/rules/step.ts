import type { Tick } from '@stepcade/core';
import { reject } from '@stepcade/core/kit';
import type { ColumnsAction } from '../model/actions';
import type { Playing, Result } from '../model/state';
import { drop, move, place, reach, rotate } from './steering';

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
