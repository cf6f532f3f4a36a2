import type { TetrominoEvent } from '../model/events';
import { fits, type Rows } from '../model/stack';
import type { Piece, State } from '../model/state';
import { shapeOf, type Well } from '../model/well';
import { refill } from './randomiser';

/** A new piece where it comes into play, or null if the stack is in its way. */
export function enteringPiece(well: Well, rows: Rows, letter: string): Piece | null {
  const orientation = shapeOf(well, letter).orientations[0];
  const { entryX: x, rules } = well;
  if (!fits(well, rows, orientation, x, rules.entry.y)) return null;
  const y = rules.entry.y + (rules.entry.fall && fits(well, rows, orientation, x, rules.entry.y + 1) ? 1 : 0);
  return { shape: letter, x, y, rotation: 0, lastMove: 'other', lowest: y, fall: 0, rest: 0, restarts: 0 };
}

export function enter(well: Well, state: State, letter: string, events: TetrominoEvent[]): void {
  const { table } = state;
  table.swapped = false;
  table.usedNext = table.showNext;
  table.usedShadow = table.showShadow;
  state.piece = enteringPiece(well, table.rows, letter);
  events.push(state.piece ? { type: 'entered', shape: letter } : { type: 'gameOver', cause: 'entry-blocked' });
}

/** When a finite queue is used up, the held piece comes last. */
export function enterNext(well: Well, state: State, events: TetrominoEvent[]): void {
  const { table } = state;
  if (!state.config.queueOnly) refill(well, state);
  const letter = table.queue[0] ?? table.hold;
  if (table.queue === '') table.hold = null;
  table.queue = table.queue.slice(1);
  enter(well, state, letter, events);
}

export const isOutOfPieces = ({ config, table }: State): boolean =>
  config.queueOnly === true && table.queue === '' && table.hold === null;
