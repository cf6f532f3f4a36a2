import type { Tick } from '@stepcade/core';
import { reject } from '@stepcade/core/kit';
import type { ColumnsAction } from '../model/actions';
import type { Playing, Result } from '../model/state';
import { drop, move, place, rotate } from './steering';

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
