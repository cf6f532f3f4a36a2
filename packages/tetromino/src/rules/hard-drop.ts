import { accept } from '@stepcade/core/kit';
import type { TetrominoEvent } from '../model/events';
import { copyState, type Playing, type Result } from '../model/state';
import type { Well } from '../model/well';
import { dropY } from './collision';
import { descend } from './gravity';
import { lock } from './locking';
import { award, dropPoints } from './scoring';

export function hardDrop(well: Well, state: Playing): Result {
  const next = copyState(state);
  const events: TetrominoEvent[] = [];
  dropAndLock(well, next, next.piece.y, events);
  return accept(next, events);
}

/** Drops the piece and locks it, as a hard drop that began in row `fromY`. */
export function dropAndLock(well: Well, state: Playing, fromY: number, events: TetrominoEvent[]): void {
  const { piece } = state;
  const y = dropY(well, state.table.rows, state);
  const points = award(state, dropPoints(state, y, true));
  events.push({ type: 'dropped', hard: true, rows: Math.max(0, y - fromY), points });
  descend(piece, y);
  lock(well, state, events);
}
