import { accept, reject } from '@stepcade/core/kit';
import type { TetrominoReason } from '../model/actions';
import type { TetrominoEvent } from '../model/events';
import { copyState, type Playing, type Result, type State } from '../model/state';
import type { Well } from '../model/well';
import { enter, enterNext } from './entry';

export function holdRefusal(well: Well, state: Playing): TetrominoReason | null {
  return well.rules.hold ? (state.table.swapped ? 'already-held' : null) : 'not-in-rules';
}

export function hold(well: Well, state: Playing): Result {
  const refusal = holdRefusal(well, state);
  if (refusal) return reject(state, refusal);
  const next: State = copyState(state);
  const events: TetrominoEvent[] = [{ type: 'held', shape: state.piece.shape }];
  if (state.table.hold === null) enterNext(well, next, events);
  else enter(well, next, state.table.hold, events);
  next.table.hold = state.piece.shape;
  next.table.swapped = true;
  // Holding must not wash away a peek.
  next.table.usedNext = state.table.usedNext;
  next.table.usedShadow = state.table.usedShadow;
  return accept(next, events);
}
