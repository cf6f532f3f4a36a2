import { describe } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';

/** In a game with seats, a player that is named must be one of them. */
export function requireSeat(seats: readonly string[] | undefined, player: string | undefined, path: string): void {
  if (!seats || player === undefined || seats.includes(player)) return;
  fail('invalid-argument', path, `expected one of ${seats.join(', ')}, got ${describe(player)}`);
}
