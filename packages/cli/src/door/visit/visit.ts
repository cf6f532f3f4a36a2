// One caller's visit, from the opening screen to the goodbye.

import { textOf } from '@stepcade/fantasy-land';
import { readGallery } from '../art/gallery';
import { Hangup, type LineSettings, openLine } from '../line';
import type { Account } from '../world/accounts';
import { applyExtras, readExtras } from '../world/folder';
import { logError } from '../world/logs';
import { TakenOver } from '../world/presence';
import { folderStore, type Store } from '../world/store';
import { admit, enrol } from './joining';
import { type Notices, withNotices } from './notices';
import { play } from './play';
import { createTalk, type Talk } from './talk';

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

/** Serves one visitor from a world's folder. `settings` opens their connection, so it waits until the world is found. */
export async function serve(folder: string, visitor: Visitor, settings: () => LineSettings): Promise<void> {
  const { store, notices } = withNotices(folder, folderStore(folder));
  const extras = readExtras(folder);
  const { gallery, problems } = readGallery(folder);
  for (const problem of [...extras.problems, ...problems]) logError(folder, problem);
  const line = openLine({ ...settings(), check: store.requireClaim }, extras.pack);
  try {
    await store.change((land) => applyExtras(land, extras));
    await visit(store, notices, createTalk(line, extras.pack, gallery), visitor);
  } catch (error) {
    line.say(textOf(extras.pack, 'screen.error'));
    throw error;
  } finally {
    await line.close();
  }
}
