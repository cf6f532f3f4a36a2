import type { TetrominoAction } from '../model/actions';
import type { Rows } from '../model/stack';
import type { Playing, State } from '../model/state';
import { type Well, wellOf } from '../model/well';
import { listPlacements } from '../search/placements';
import { canShift } from './collision';
import { canBuffer } from './delay';
import { holdRefusal } from './hold';
import { outlookOfState } from './place';
import { TURNS } from './rotation';
import { canTurn } from './steering';

/** Keys, then a tick, then every placement. Garbage is never listed, or a player could feed themselves easy rows. */
export function listLegal(state: State): TetrominoAction[] {
  const well = wellOf(state.config);
  const outlook = state.piece && outlookOfState(well, state as Playing);
  const legal = outlook ? steeringKeys(well, outlook.rows, state as Playing) : turnsToBuffer(well);
  if (holdRefusal(well, state) === null) legal.push({ type: 'hold' });
  if (well.rules.previews > 0) legal.push({ type: 'toggle', aid: 'next' });
  if (well.rules.shadow !== false) legal.push({ type: 'toggle', aid: 'shadow' });
  legal.push({ type: 'tick' });
  return outlook ? listPlacements(outlook, legal) : legal;
}

function steeringKeys(well: Well, rows: Rows, state: Playing): TetrominoAction[] {
  const keys: TetrominoAction[] = [];
  if (canShift(well, rows, state, -1, 0)) keys.push({ type: 'move', direction: 'left' });
  if (canShift(well, rows, state, 1, 0)) keys.push({ type: 'move', direction: 'right' });
  for (const direction of TURNS) if (canTurn(well, rows, state, direction)) keys.push({ type: 'rotate', direction });
  const { softDrop, softDropLocks, hardDrop } = well.rules;
  if (softDrop && (softDropLocks || canShift(well, rows, state, 0, 1))) keys.push({ type: 'softDrop' });
  if (hardDrop !== false) keys.push({ type: 'hardDrop' });
  return keys;
}

const turnsToBuffer = (well: Well): TetrominoAction[] =>
  TURNS.filter((turn) => canBuffer(well, turn)).map((direction) => ({ type: 'rotate', direction }));
