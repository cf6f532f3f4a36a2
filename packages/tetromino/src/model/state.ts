import type { Json, Step } from '@stepcade/core';
import type { Turn } from '../rules/rotation';
import type { TetrominoReason } from './actions';
import type { TetrominoEvent } from './events';
import type { Config } from './options';
import type { Paint } from './paint';
import type { Rows } from './stack';

/**
 * A game in progress, as plain JSON. Pass it to the engine, or store it with {@link core!serialize | serialize}.
 *
 * Its other fields are private and may change between releases: read the {@link TetrominoView}.
 *
 * @category Playing
 */
export interface TetrominoState {
  /** The id of the engine that plays it. */
  readonly engine: 'tetromino';
  /** The version of the save format. */
  readonly format: number;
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
}

/** The time between a lock and the next piece's entry. */
export interface Delay {
  /** Those that are left. */
  readonly ticks: number;
  /** The turn to make as the piece enters. */
  readonly turn: Turn | null;
}

/** The garbage of a dig race that has yet to rise. */
export interface Dig {
  readonly rows: number;
  /** The hole of the last row that rose. */
  readonly hole: number;
  /** The position in the stream of holes. */
  readonly drawn: number;
}

/** The stack, the queue and the counts: all that a move or a turn leaves as it is. States share it, so that the commonest steps copy little. */
export interface Table {
  /** The position in the stream of pieces. */
  drawn: number;
  /** The coming pieces, shown or not. */
  queue: string;
  hold: string | null;
  rows: Rows;
  paint: Paint;
  score: number;
  lines: number;
  /** How many pieces in a row have cleared. */
  combo: number;
  /** The last clear was four rows or a T-spin. */
  backToBack: boolean;
  showNext: boolean;
  showShadow: boolean;
  /** A hold is refused: the piece in play came in through it or, in a delay, the next one will. */
  swapped: boolean;
  /** An aid was on at some time in that piece's life. */
  usedNext: boolean;
  usedShadow: boolean;
  /** The ticks played. Only a game with a goal counts them. */
  ticks?: number;
  /** There only while one lasts. */
  delay?: Delay;
  /** There only in a dig race. */
  dig?: Dig;
}

/** Rules change a fresh copy of this, which is never changed once `step` has returned it. */
export interface State extends TetrominoState {
  readonly config: Config;
  readonly key: string;
  readonly table: Table;
  /** Null in a delay, and once the game is over. */
  piece: Piece | null;
}

export type Result = Step<State, TetrominoEvent, TetrominoReason>;

/** A state with a piece in play. */
export type Playing = State & { piece: Piece };

export const isOver = (state: Pick<State, 'table' | 'piece'>): boolean =>
  state.piece === null && state.table.delay === undefined;

// The copies are spelled out, since a literal is several times faster than a spread, and has one hidden class.

function copyTable(table: Table): Table {
  const copy: Table = {
    drawn: table.drawn,
    queue: table.queue,
    hold: table.hold,
    rows: table.rows,
    paint: table.paint,
    score: table.score,
    lines: table.lines,
    combo: table.combo,
    backToBack: table.backToBack,
    showNext: table.showNext,
    showShadow: table.showShadow,
    swapped: table.swapped,
    usedNext: table.usedNext,
    usedShadow: table.usedShadow,
  };
  if (table.ticks !== undefined) copy.ticks = table.ticks;
  if (table.delay !== undefined) copy.delay = table.delay;
  if (table.dig !== undefined) copy.dig = table.dig;
  return copy;
}

export const copyPiece = ({ shape, x, y, rotation, lastMove, lowest, fall, rest, restarts }: Piece): Piece => ({
  shape,
  x,
  y,
  rotation,
  lastMove,
  lowest,
  fall,
  rest,
  restarts,
});

export function copyState<Copied extends State>({ config, key, table, piece }: Copied): Copied {
  const copy: State = {
    engine: 'tetromino',
    format: 1,
    config,
    key,
    table: copyTable(table),
    piece: piece && copyPiece(piece),
  };
  return copy as Copied;
}

/** A copy in which only the piece may be changed. */
export function copyToSteer({ config, key, table, piece }: Playing): Playing {
  return { engine: 'tetromino', format: 1, config, key, table, piece: copyPiece(piece) };
}

/** Frozen for rules version 1. It holds what is in play and not how it is stored, nor pieces drawn ahead of need. */
export function fingerprint({ config, table, piece: p }: State): Json {
  return [
    table.rows,
    p && [p.shape, p.x, p.y, p.rotation, p.lastMove, p.lowest, p.fall, p.rest, p.restarts],
    p && [table.swapped, table.usedNext, table.usedShadow],
    [table.queue.slice(0, config.rules.previews), table.hold],
    [table.score, table.lines, table.combo, table.backToBack, table.showNext, table.showShadow],
    ...(table.ticks === undefined ? [] : [table.ticks]),
    ...(table.dig ? [[table.dig.rows, table.dig.hole]] : []),
    ...(table.delay ? [[table.delay.ticks, table.delay.turn, table.swapped]] : []),
  ];
}
