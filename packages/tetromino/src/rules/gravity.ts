import type { TetrominoEvent } from '../model/events';
import type { Piece, Playing, State } from '../model/state';
import type { Well } from '../model/well';
import { canShift, dropY } from './collision';
import { lock } from './locking';
import { entryFor, levelIndexOf } from './scoring';

export const SUBROWS = 65_536;

/** Gravity at this level: what a tick adds to a piece's fall, and what one row takes. */
export function pace(state: State): { tick: number; row: number } | null {
  const { gravity } = state.config.rules;
  if (!gravity) return null;
  const speed = entryFor(gravity.levels, levelIndexOf(state));
  return gravity.unit === 'ticksPerRow' ? { tick: 1, row: speed } : { tick: speed, row: SUBROWS };
}

export const isResting = (well: Well, state: Playing): boolean => !canShift(well, state.table.rows, state, 0, 1);

/** Moves the piece down to row y. Any descent cancels a spin. */
export function descend(piece: Piece, y: number): void {
  if (y === piece.y) return;
  piece.y = y;
  piece.lastMove = 'other';
  noteLowest(piece);
}

/** A new lowest row gives the piece all its restarts back. */
export function noteLowest(piece: Piece): void {
  if (piece.y <= piece.lowest) return;
  piece.lowest = piece.y;
  piece.restarts = 0;
}

/** For a piece that is about to move or turn. It costs a restart only if the lock timer is running or paused. */
export function restartLockTimer(well: Well, state: Playing, most: number): void {
  const { piece } = state;
  if (piece.restarts >= most || (piece.rest === 0 && !isResting(well, state))) return;
  piece.restarts++;
  piece.rest = 0;
}

/** Lets up to so many ticks pass, as far as the piece's next fall or its lock, and returns those spent. */
export function pull(well: Well, state: Playing, ticks: number, events: TetrominoEvent[]): number {
  const { lockDelay } = well.rules;
  if (lockDelay && isResting(well, state)) return rest(well, state, lockDelay.ticks, ticks, events);
  return fall(well, state, ticks, events);
}

/** Runs the lock timer, and returns the ticks spent. */
function rest(well: Well, state: Playing, delay: number, ticks: number, events: TetrominoEvent[]): number {
  const spent = Math.min(ticks, delay - state.piece.rest);
  state.piece.fall = 0;
  state.piece.rest += spent;
  if (state.piece.rest === delay) lock(well, state, events);
  return spent;
}

/** Waits until gravity next pulls, and returns the ticks spent. A piece that it cannot move locks. */
export function fall(well: Well, state: Playing, ticks: number, events: TetrominoEvent[]): number {
  const { piece } = state;
  const speed = pace(state);
  if (!speed) return ticks;
  const spent = Math.min(ticks, Math.ceil((speed.row - piece.fall) / speed.tick));
  piece.fall += spent * speed.tick;
  if (piece.fall < speed.row) return spent;
  const floor = dropY(well, state.table.rows, state);
  const rows = Math.min(Math.floor(piece.fall / speed.row), floor - piece.y);
  piece.fall %= speed.row;
  if (rows === 0) {
    lock(well, state, events);
  } else {
    descend(piece, piece.y + rows);
    events.push({ type: 'fell', rows });
  }
  return spent;
}
