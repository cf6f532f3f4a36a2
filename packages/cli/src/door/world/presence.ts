// A door holds a lock for its caller. Whoever is logged in with no lock behind them was cut off.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { hostView } from '@stepcade/fantasy-land';
import { failCommand } from '../../failure';
import { type Lock, tryLocking } from '../../files/locks';
import { fileNamePart } from '../../files/names';
import type { Draft } from './draft';
import { privateAccess } from './paths';

/** Thrown in a door whose caller has called again. */
export class TakenOver extends Error {}

/** Take and try locks only under the world's, or a look at a player's lock could make another's claim fail. */
export function presenceIn(folder: string) {
  const pathOf = (player: string) => join(folder, '.online', fileNamePart(player));
  const tryLockingFor = (player: string) => tryLocking(pathOf(player), privateAccess(folder));
  let own: { readonly player: string; readonly lock: Lock } | undefined;
  return {
    /** A board may leave a door running after its caller has gone, so the latest call wins, whatever that door does. */
    async claim(draft: Draft, player: string): Promise<void> {
      rmSync(pathOf(player), { force: true });
      const lock = (await tryLockingFor(player)) ?? failCommand(`Cannot lock ${pathOf(player)}`);
      own = { player, lock };
      draft.step({ type: 'logout', player });
    },

    requireClaim(): void {
      if (own?.lock.isVoid()) throw new TakenOver();
    },

    async logOutTheLost(draft: Draft): Promise<void> {
      for (const { player, loggedIn } of hostView(draft.state).characters) {
        if (player === null || !loggedIn || player === own?.player) continue;
        const lock = await tryLockingFor(player);
        if (lock) draft.step({ type: 'logout', player });
        lock?.release();
      }
    },
  };
}
