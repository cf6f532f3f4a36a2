import type { Json, Step } from '@stepcade/core';
import type { ColumnsReason } from './actions';
import type { ColumnsEvent } from './events';
import type { Config } from './options';
import type { Stacks } from './stacks';

/**
 * A game in progress, as plain JSON. Pass it to the engine, or store it with {@link core!serialize | serialize}.
 *
 * Its other fields are private and may change between releases: read the {@link ColumnsView}.
 *
 * @category Playing Columns
 */
export interface ColumnsState {
  /** The id of the engine that plays it. */
  readonly engine: 'columns';
  /** The version of the save format. */
  readonly format: number;
}

export interface Piece {
  /** From top to bottom. */
  blocks: string;
  x: number;
  /** The row of its bottom block. */
  y: number;
  /** Ticks since it last fell. */
  fall: number;
  dropping: boolean;
}

/** Rules change a fresh copy of this, which is never changed once `step` has returned it. */
export interface State extends ColumnsState {
  readonly config: Config;
  readonly key: string;
  /** The position in the stream of pieces. */
  drawn: number;
  /** How many pieces of the puzzle's queue have been dealt. */
  queued: number;
  stacks: Stacks;
  /** Null once the game is over. */
  piece: Piece | null;
  next: string;
  score: number;
  removed: number;
}

export type Result = Step<State, ColumnsEvent, ColumnsReason>;

/** A state with a piece in play. */
export type Playing = State & { piece: Piece };

export function copyState<Copied extends State>(state: Copied): Copied {
  const { config, key, drawn, queued, stacks, piece: old, next, score, removed } = state;
  const piece = old && { blocks: old.blocks, x: old.x, y: old.y, fall: old.fall, dropping: old.dropping };
  const copy: State = { engine: 'columns', format: 1, config, key, drawn, queued, stacks, piece, next, score, removed };
  return copy as Copied;
}

/** Frozen for rules version 1. */
export const fingerprint = ({ stacks, piece, next, score, removed }: State): Json => [
  stacks,
  piece && [piece.blocks, piece.x, piece.y, piece.fall, piece.dropping],
  [next, score, removed],
];

export const levelOf = ({ config, removed }: State): number =>
  config.level + Math.floor(removed / config.blocksPerLevel);

/** The row in which a piece's bottom block comes to rest in a column: -1 if the column is full. */
export const restingY = ({ config, stacks }: State, x: number): number => config.height - 1 - stacks[x].length;
