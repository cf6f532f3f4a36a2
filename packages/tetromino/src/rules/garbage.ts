import { accept, fail, reject } from '@stepcade/core/kit';
import type { TetrominoEvent } from '../model/events';
import { paintFromText } from '../model/paint';
import { rowsFromText } from '../model/stack';
import { copyState, type Playing, type Result, type State } from '../model/state';
import type { Well } from '../model/well';
import { canShift } from './collision';
import { endGame } from './locking';

/** Pushes rows in from below, and lifts the piece, if one is in play, no further than it must. */
export function addGarbage(well: Well, state: State, count: number, hole: number): Result {
  const { width, height, rules } = well;
  if (hole >= width) fail('invalid-action', 'hole', `expected a column from 0 to ${width - 1}, got ${hole}`);
  if (!state.config.garbage) return reject(state, 'not-in-rules');
  const lines = Array.from({ length: count }, () => `${'#'.repeat(hole)}.`.padEnd(width, '#'));
  const next = copyState(state);
  next.table.rows = [...rowsFromText(lines), ...state.table.rows];
  next.table.paint = [...paintFromText(well, lines), ...state.table.paint];

  let lifted = 0;
  while (next.piece && lifted <= count && !canShift(well, next.table.rows, next as Playing, 0, -lifted)) lifted++;
  const events: TetrominoEvent[] = [{ type: 'garbage', rows: count, hole, lifted: Math.min(lifted, count) }];
  // Lifted with the stack, the piece is clear of it, so only the ceiling can have stopped it.
  if (lifted > count || next.table.rows.length > height + (rules.topOut === 'wholePiece' ? rules.extraRows : 0)) {
    endGame(next, 'garbage', events);
  } else if (next.piece && lifted > 0) {
    next.piece.y -= lifted;
    next.piece.lastMove = 'other';
  }
  return accept(next, events);
}
