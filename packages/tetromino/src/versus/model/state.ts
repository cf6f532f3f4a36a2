import type { Json, Step } from '@stepcade/core';
import { addCapped } from '@stepcade/core/kit';
import type { TetrominoReason } from '../../model/actions';
import * as solo from '../../model/state';
import type { VersusEvent } from './events';
import type { Config } from './options';
import { SEATS, type Seat, seatsOf } from './seats';

/**
 * A match in progress, as plain JSON. Pass it to the engine, or store it with {@link core!serialize | serialize}.
 *
 * Its other fields are private and may change between releases: read the {@link VersusView}.
 *
 * @category Playing
 */
export interface VersusState {
  /** The id of the engine that plays it. */
  readonly engine: 'versus';
  /** The version of the save format. */
  readonly format: number;
}

/** What is left of an attack that has arrived. */
export interface Garbage {
  readonly rows: number;
  /** The match's tick from which it can rise. */
  readonly due: number;
  /** The hole of its last row that rose. Holes are drawn as rows rise, so until then there is none. */
  readonly hole: number | null;
}

/** A well, and the garbage on its way in and out. An input changes nothing but its own seat's side. */
export interface Side extends Pick<solo.State, 'piece'> {
  table: solo.Table;
  /** The oldest first. */
  waiting: readonly Garbage[];
  /** The rows of each attack made since the last tick began. */
  sending: readonly number[];
  sent: number;
  /** How many pieces have locked. */
  pieces: number;
  /** The position in the seat's stream of holes. */
  holesDrawn: number;
}

/** Rules change a fresh copy of this and its sides, which is never changed once `step` has returned it. */
export interface State extends VersusState {
  readonly config: Config;
  readonly key: string;
  ticks: number;
  readonly sides: Readonly<Record<Seat, Side>>;
  /** Null until the match is over. */
  winners: readonly Seat[] | null;
}

export type Result = Step<State, VersusEvent, TetrominoReason>;

/** The most attacks that a side keeps apart. Later ones join the last, so a state cannot grow without bound. */
export const MOST_ATTACKS = 100;

/** A side's well as a solo game. Both have the match's key, and so the same pieces. */
export const soloOf = ({ config, key }: State, { table, piece }: Side): solo.State => ({
  engine: 'tetromino',
  format: 1,
  config: config.well,
  key,
  table,
  piece,
});

export const standing = ({ sides }: State): Seat[] => SEATS.filter((seat) => !solo.isOver(sides[seat]));

export const rowsSent = ({ sides }: State, player?: string): number =>
  seatsOf(player).reduce((rows, seat) => addCapped(rows, sides[seat].sent), 0);

export const ticksLeft = (state: State, { due }: Garbage): number => Math.max(0, due - state.ticks);

const copySide = ({ table, piece, waiting, sending, sent, pieces, holesDrawn }: Side): Side => ({
  table,
  piece,
  waiting,
  sending,
  sent,
  pieces,
  holesDrawn,
});

export const copyState = ({ config, key, ticks, sides, winners }: State): State => ({
  engine: 'versus',
  format: 1,
  config,
  key,
  ticks,
  sides: { '1': copySide(sides['1']), '2': copySide(sides['2']) },
  winners,
});

/** Frozen for rules version 1. Like the solo game's, it holds what is in play and not how it is stored. */
export function fingerprint(state: State): Json {
  const sides = SEATS.map((seat) => {
    const side = state.sides[seat];
    const waiting = side.waiting.map((garbage) => [garbage.rows, ticksLeft(state, garbage), garbage.hole]);
    return [solo.fingerprint(soloOf(state, side)), waiting, side.sending, side.sent, side.pieces];
  });
  return [state.ticks, state.winners, sides];
}
