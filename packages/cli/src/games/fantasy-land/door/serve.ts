import { textOf } from '@stepcade/fantasy-land';
import { applyExtras, readExtras } from '../land/folder';
import { logError } from '../land/logs';
import { folderStore } from '../land/store';
import { type LineSettings, openLine } from './line';
import { type Visitor, visit } from './visit';

/** Serves one visitor from a world's folder on standard input and output. */
export async function serve(folder: string, visitor: Visitor, settings: () => LineSettings): Promise<void> {
  const store = folderStore(folder);
  const extras = readExtras(folder);
  for (const problem of extras.problems) logError(folder, new Error(problem));
  const line = openLine(settings());
  try {
    await store.change((land) => applyExtras(land, extras));
    await visit(store, line, extras.pack, visitor);
  } catch (error) {
    line.say(textOf(extras.pack, 'screen.error'));
    throw error;
  } finally {
    line.close();
  }
}
