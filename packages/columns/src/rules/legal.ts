import type { ColumnsAction } from '../model/actions';
import type { Playing } from '../model/state';
import { reach } from './steering';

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
