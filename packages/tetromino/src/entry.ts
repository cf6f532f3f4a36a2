import { openStream } from '@stepcade/core';
import type { TetrominoEvent } from './events';
import { type Field, shapeOf } from './field';
import type { Piece, State } from './state';
import { fits, type Rows } from './well';

/** A new piece where it comes into play, or null if the stack is in its way. */
export function enteringPiece(field: Field, rows: Rows, letter: string): Piece | null {
  const [orientation] = shapeOf(field, letter).orientations;
  const { entryX: x, rules } = field;
  if (!fits(field, rows, orientation, x, rules.entry.y)) return null;
  const y = rules.entry.y + (rules.entry.fall && fits(field, rows, orientation, x, rules.entry.y + 1) ? 1 : 0);
  return {
    shape: letter,
    x,
    y,
    rotation: 0,
    lastMove: 'other',
    lowest: y,
    fall: 0,
    rest: 0,
    restarts: 0,
    swapped: false,
    usedNext: false,
    usedShadow: false,
  };
}

export function enter(field: Field, state: State, letter: string, events: TetrominoEvent[]): void {
  const piece = enteringPiece(field, state.rows, letter);
  if (piece) {
    piece.usedNext = state.showNext;
    piece.usedShadow = state.showShadow;
  }
  state.piece = piece;
  events.push(piece ? { type: 'entered', shape: letter } : { type: 'gameOver', cause: 'entry-blocked' });
}

export function enterNext(field: Field, state: State, events: TetrominoEvent[]): void {
  if (state.queue === '') refill(field, state, 1);
  const letter = state.queue[0];
  state.queue = state.queue.slice(1);
  if (state.queue.length < field.rules.previews) refill(field, state, field.rules.previews);
  enter(field, state, letter, events);
}

/** Nothing else reads this stream, so a game's pieces are the same whatever the player does. */
function refill({ rules, shapes }: Field, state: State, length: number): void {
  const random = openStream(state.key, 'pieces', state.drawn);
  while (state.queue.length < length) {
    if (rules.randomiser === 'uniform') state.queue += random.pick(shapes).letter;
    else for (const shape of random.shuffle(shapes)) state.queue += shape.letter;
  }
  state.drawn = random.position;
}
