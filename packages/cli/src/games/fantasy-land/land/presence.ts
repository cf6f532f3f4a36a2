// A door holds a lock for its caller, so whoever is logged in with no lock behind them was cut off.
import { join } from 'node:path';
import { hostView } from '@stepcade/fantasy-land';
import { tryLocking } from '../../../files/locks';
import { fileNamePart } from '../../../files/names';
import { privateAccess } from './paths';
import type { Sitting } from './sitting';

/** Use it only under the world's lock, or a look at a player's lock could make another's claim fail. */
export function presenceIn(folder: string) {
  const claimed = new Set<string>();
  const tryLockingFor = (player: string) =>
    tryLocking(join(folder, '.online', fileNamePart(player)), privateAccess(folder));

  return {
    async claim(player: string): Promise<boolean> {
      if (!claimed.has(player) && (await tryLockingFor(player))) claimed.add(player);
      return claimed.has(player);
    },
    async logOutTheLost(sitting: Sitting): Promise<void> {
      for (const { player, loggedIn } of hostView(sitting.state).characters) {
        if (player === null || !loggedIn || claimed.has(player)) continue;
        const release = await tryLockingFor(player);
        if (release) sitting.step({ type: 'logout', player });
        release?.();
      }
    },
  };
}
