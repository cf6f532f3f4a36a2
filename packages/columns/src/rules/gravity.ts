import { accept } from '@stepcade/core/kit';
import type { ColumnsEvent } from '../model/events';
import { copyState, levelOf, type Playing, type Result, restingY, type State } from '../model/state';
import { land } from './locking';

export function ticksPerRow(state: Playing): number {
  const { ticksPerRow: speeds, dropTicksPerRow } = state.config;
  return state.piece.dropping ? dropTicksPerRow : speeds[Math.min(levelOf(state), speeds.length) - 1];
}

/** Lets ticks pass, jumping from one pull of gravity to the next. */
export function tick(before: State, ticks: number): Result {
  const state = copyState(before);
  const events: ColumnsEvent[] = [];
  for (let left = ticks; state.piece; ) {
    const wait = ticksPerRow(state as Playing) - state.piece.fall;
    if (wait > left) {
      state.piece.fall += left;
      break;
    }
    left -= wait;
    pull(state as Playing, events);
  }
  return accept(state, events);
}

/** Gravity lands a piece that it cannot move. A dropping piece gets its control back on touching. */
function pull(state: Playing, events: ColumnsEvent[]): void {
  const { piece } = state;
  const floor = restingY(state, piece.x);
  if (piece.y === floor) {
    land(state, events);
    return;
  }
  piece.y++;
  piece.fall = 0;
  events.push({ type: 'fell', rows: 1 });
  if (piece.dropping && piece.y === floor) {
    piece.dropping = false;
    events.push({ type: 'touched' });
  }
}
