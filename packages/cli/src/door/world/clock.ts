// The world's date goes by the host's clock, which may be wrong.
import { type FantasyLandState, fantasyLand } from '@stepcade/fantasy-land';

export const dateOf = (state: FantasyLandState): string | null => fantasyLand.view(state).date;

/** By the host's own clock and time zone. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}
