import { textOf } from '@stepcade/fantasy-land';
import { applyExtras, readExtras } from '../land/folder';
import { logError } from '../land/logs';
import { folderStore } from '../land/store';
import { readGallery } from './art/gallery';
import { type LineSettings, openLine } from './line';
import { withNotices } from './notices';
import { createTalk } from './talk';
import { type Visitor, visit } from './visit';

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
