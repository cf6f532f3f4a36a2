import type { Json } from '@stepcade/core';
import type { Config } from './config';
import type { Paint } from './paint';
import type { Rows } from './well';

export const ID = 'tetromino';

/** A game of tetromino. It is for storing and stepping: read the view. */
export interface TetrominoState {
  readonly engine: 'tetromino';
  readonly format: 1;
}

/** Where a piece is, and whether its last move was a turn: with `kick`, one that carried it 1 by 2. */
export interface Position {
  x: number;
  y: number;
  rotation: number;
  lastMove: 'other' | 'turn' | 'kick';
}

export interface Piece extends Position {
  shape: string;
  /** The greatest y that it has had. Drops pay only below it. */
  lowest: number;
  /** Its progress towards the next row, in gravity's unit. */
  fall: number;
  /** Ticks on the lock timer. */
  rest: number;
  restarts: number;
  /** It came in through a hold, and so cannot be held. */
  swapped: boolean;
  /** An aid was on at some time in its life. */
  usedNext: boolean;
  usedShadow: boolean;
}

/** Rules change a fresh copy of this, which is never changed once `step` has returned it. */
export interface State extends TetrominoState {
  readonly config: Config;
  readonly key: string;
  /** The position in the stream of pieces. */
  drawn: number;
  /** The coming pieces, shown or not. */
  queue: string;
  hold: string | null;
  rows: Rows;
  paint: Paint;
  /** Null once the game is over. */
  piece: Piece | null;
  score: number;
  lines: number;
  /** How many pieces in a row have cleared. */
  combo: number;
  /** The last clear was four rows or a T-spin. */
  backToBack: boolean;
  showNext: boolean;
  showShadow: boolean;
}

/** A state with a piece in play. */
export type Playing = State & { piece: Piece };

/** Spelled out, since a literal is several times faster than a spread, and gives every state one hidden class. */
export function copyState<Copied extends State>(state: Copied): Copied {
  const { piece } = state;
  const copy: State = {
    engine: ID,
    format: 1,
    config: state.config,
    key: state.key,
    drawn: state.drawn,
    queue: state.queue,
    hold: state.hold,
    rows: state.rows,
    paint: state.paint,
    piece: piece && {
      shape: piece.shape,
      x: piece.x,
      y: piece.y,
      rotation: piece.rotation,
      lastMove: piece.lastMove,
      lowest: piece.lowest,
      fall: piece.fall,
      rest: piece.rest,
      restarts: piece.restarts,
      swapped: piece.swapped,
      usedNext: piece.usedNext,
      usedShadow: piece.usedShadow,
    },
    score: state.score,
    lines: state.lines,
    combo: state.combo,
    backToBack: state.backToBack,
    showNext: state.showNext,
    showShadow: state.showShadow,
  };
  return copy as Copied;
}

/** Frozen for rules version 1. It holds what is in play and not how it is stored, nor pieces drawn ahead of need. */
export function fingerprint(state: State): Json {
  const { piece: p, config } = state;
  return [
    state.rows,
    p && [p.shape, p.x, p.y, p.rotation, p.lastMove, p.lowest, p.fall, p.rest, p.restarts],
    p && [p.swapped, p.usedNext, p.usedShadow],
    [state.queue.slice(0, config.rules.previews), state.hold],
    [state.score, state.lines, state.combo, state.backToBack, state.showNext, state.showShadow],
  ];
}
