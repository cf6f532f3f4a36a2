import type { TetrominoAction } from './actions';
import { canTurn, holdRefusal } from './controls';
import type { Field } from './field';
import { canShift } from './piece';
import { listPlacements } from './placements';
import { outlookOfState } from './placing';
import type { Playing } from './state';

/** Keys, then a tick, then every placement. Garbage is never listed, or a player could feed themselves easy rows. */
export function listLegal(field: Field, state: Playing): TetrominoAction[] {
  const outlook = outlookOfState(field, state);
  const { rows } = outlook;
  const legal: TetrominoAction[] = [];
  if (canShift(field, rows, state, -1, 0)) legal.push({ type: 'move', direction: 'left' });
  if (canShift(field, rows, state, 1, 0)) legal.push({ type: 'move', direction: 'right' });
  if (canTurn(field, rows, state, 'cw')) legal.push({ type: 'rotate', direction: 'cw' });
  if (canTurn(field, rows, state, 'ccw')) legal.push({ type: 'rotate', direction: 'ccw' });
  if (field.rules.softDrop && canShift(field, rows, state, 0, 1)) legal.push({ type: 'softDrop' });
  legal.push({ type: 'hardDrop' });
  if (holdRefusal(field, state) === null) legal.push({ type: 'hold' });
  if (field.rules.previews > 0) legal.push({ type: 'toggle', aid: 'next' });
  legal.push({ type: 'toggle', aid: 'shadow' }, { type: 'tick' });
  return legal.concat(listPlacements(outlook));
}
