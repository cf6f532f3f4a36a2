// One caller's visit, from the opening screen to the goodbye.
import type { Account } from '../land/accounts';
import { TakenOver } from '../land/presence';
import type { Store } from '../land/store';
import { admit, enrol } from './joining';
import { Hangup } from './line';
import type { Notices } from './notices';
import { play } from './play';
import type { Talk } from './talk';

export interface Visitor extends Account {
  readonly node: number | null;
}

export async function visit(store: Store, notices: Notices, talk: Talk, visitor: Visitor): Promise<void> {
  if (!talk.showPicture('opening')) talk.heading(talk.text('screen.opening'));
  const { player, isNew } = await admit(store, visitor);
  const inbox = notices.open(player);

  async function stay(): Promise<void> {
    try {
      const hasCharacter = !isNew || (await enrol(store, talk, player, visitor.alias ?? visitor.name));
      if (hasCharacter) await play(store, talk, inbox, { player, node: visitor.node ?? undefined });
    } catch (error) {
      if (!(error instanceof Hangup)) throw error;
      await store.change((land) => land.step({ type: 'logout', player }));
      if (error.why !== 'closed') talk.say(`\n${talk.text(`screen.${error.why}`)}`);
    }
  }

  try {
    await stay();
  } catch (error) {
    if (!(error instanceof TakenOver)) throw error;
    talk.say(`\n${talk.text('screen.takenOver')}`);
  } finally {
    inbox.close();
  }
}
