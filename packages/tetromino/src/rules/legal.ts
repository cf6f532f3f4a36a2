import type { TetrominoAction } from '../model/actions';
import type { Playing } from '../model/state';
import { wellOf } from '../model/well';
import { listPlacements } from '../search/placements';
import { canShift } from './collision';
import { holdRefusal } from './hold';
import { outlookOfState } from './place';
import { canTurn } from './steering';

/** Keys, then a tick, then every placement. Garbage is never listed, or a player could feed themselves easy rows. */
export function listLegal(state: Playing): TetrominoAction[] {
  const well = wellOf(state.config);
  const outlook = outlookOfState(well, state);
  const { rows } = outlook;
  const legal: TetrominoAction[] = [];
  if (canShift(well, rows, state, -1, 0)) legal.push({ type: 'move', direction: 'left' });
  if (canShift(well, rows, state, 1, 0)) legal.push({ type: 'move', direction: 'right' });
  if (canTurn(well, rows, state, 'cw')) legal.push({ type: 'rotate', direction: 'cw' });
  if (canTurn(well, rows, state, 'ccw')) legal.push({ type: 'rotate', direction: 'ccw' });
  if (well.rules.softDrop && canShift(well, rows, state, 0, 1)) legal.push({ type: 'softDrop' });
  legal.push({ type: 'hardDrop' });
  if (holdRefusal(well, state) === null) legal.push({ type: 'hold' });
  if (well.rules.previews > 0) legal.push({ type: 'toggle', aid: 'next' });
  legal.push({ type: 'toggle', aid: 'shadow' }, { type: 'tick' });
  return legal.concat(listPlacements(outlook));
}
