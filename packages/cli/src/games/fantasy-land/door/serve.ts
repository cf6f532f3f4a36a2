import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, printable } from '@stepcade/core/internal';
import { textOf } from '@stepcade/fantasy-land';
import { applyExtras, readExtras } from '../land/folder';
import { folderStore } from '../land/store';
import { type LineSettings, openLine } from './line';
import { type Visitor, visit } from './visit';

export function logError(folder: string, error: unknown): void {
  try {
    appendFileSync(join(folder, 'errors.log'), `${new Date().toISOString()} ${printable(messageOf(error))}\n`);
  } catch {
    // With no folder to write in, standard error is all that there is.
  }
}

/** Returns a function that adds to a node's transcript, which the keeper can follow with `tail -f`. */
export function transcriptOf(folder: string, node: number | null): (text: string) => void {
  mkdirSync(join(folder, 'transcripts'), { recursive: true });
  return (text) => appendFileSync(join(folder, 'transcripts', `node-${node ?? 0}.log`), text);
}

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
