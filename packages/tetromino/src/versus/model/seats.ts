import { oneOf } from '@stepcade/core/internal';

/**
 * One of the two players of a match. It is a string, not a number.
 *
 * @category Playing
 */
export type Seat = '1' | '2';

export const SEATS = Object.freeze(['1', '2'] as const);

export const seatSchema = oneOf(SEATS);

export const isSeat = (player: unknown): player is Seat => player === '1' || player === '2';

export const opponentOf = (seat: Seat): Seat => (seat === '1' ? '2' : '1');

/** The seats that a `player` argument stands for: that seat, both if it is left out, and none if it is no seat. */
export function seatsOf(player: string | undefined): readonly Seat[] {
  if (player === undefined) return SEATS;
  return isSeat(player) ? [player] : [];
}

export const bySeat = <Value>(make: (seat: Seat) => Value): Record<Seat, Value> => ({ '1': make('1'), '2': make('2') });
