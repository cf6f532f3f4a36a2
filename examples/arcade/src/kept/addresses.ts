// The address names the game, so a reload or the Back button finds the very one that this tab had.
import { link } from '../page/elements';
import type { Cabinet } from '../stage/cabinet';
import { shelfOf } from './shelf';

/** An id that no game has. */
export const newGameId = (): string => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** Where a game is played. Without an id, it is a new one. */
export const addressOf = (cabinet: Cabinet, id = newGameId()): string => `${cabinet.id}/${id}`;

/** The address of the latest unfinished game, if there is one. */
export function unfinishedAddress(cabinet: Cabinet): string | undefined {
  const latest = shelfOf(cabinet).find(({ phase }) => phase === 'unfinished');
  return latest && addressOf(cabinet, latest.id);
}

/** A link to that game, or nothing. */
export function wayBack(cabinet: Cabinet, label = 'Back to your game'): HTMLElement[] {
  const address = unfinishedAddress(cabinet);
  return address ? [link(label, address, 'button')] : [];
}
