import { accept, reject } from '@stepcade/core/kit';
import type { TetrominoReason } from '../model/actions';
import type { TetrominoEvent } from '../model/events';
import { copyState, type Playing, type Result, type State } from '../model/state';
import type { Well } from '../model/well';
import { enter, enterNext, isOutOfPieces } from './entry';

export function holdRefusal(well: Well, state: State): TetrominoReason | null {
  if (!well.rules.hold) return 'not-in-rules';
  if (state.table.swapped) return 'already-held';
  const isTooSoon = state.piece === null && well.rules.buffering === false;
  return isTooSoon || isOutOfPieces(state) ? 'no-piece' : null;
}

export function hold(well: Well, state: Playing): Result {
  const refusal = holdRefusal(well, state);
  if (refusal) return reject(state, refusal);
  const next = copyState(state);
  const events: TetrominoEvent[] = [];
  swapWithHold(well, next, events);
  return accept(next, events);
}

export function swapWithHold(well: Well, state: Playing, events: TetrominoEvent[]): void {
  const { table } = state;
  const { shape } = state.piece;
  const { usedNext, usedShadow } = table;
  events.push({ type: 'held', shape });
  if (table.hold === null) enterNext(well, state, events);
  else enter(well, state, table.hold, events);
  table.hold = shape;
  table.swapped = true;
  // Holding must not wash away a peek.
  table.usedNext = usedNext;
  table.usedShadow = usedShadow;
}
