import { appendFileSync, closeSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, printable } from '@stepcade/core/internal';
import { makeFolder, openOrCreate } from '../../files/access';
import { privateAccess } from './paths';

export function appendTo(folder: string, path: string, text: string): void {
  const file = openOrCreate(path, privateAccess(folder));
  try {
    appendFileSync(file, text);
  } finally {
    closeSync(file);
  }
}

/** Tells the keeper of an error, or of anything else that they may have to put right. */
export function logError(folder: string, error: unknown): void {
  const message = typeof error === 'string' ? error : messageOf(error);
  try {
    mkdirSync(folder, { recursive: true });
    appendTo(folder, join(folder, 'errors.log'), `${new Date().toISOString()} ${printable(message)}\n`);
  } catch {
    // With no folder to write in, standard error is all that there is.
  }
}

/** Returns a function that adds to a node's transcript, which the keeper can follow with `tail -f`. */
export function transcriptOf(folder: string, node: number | null): (text: string) => void {
  makeFolder(join(folder, 'transcripts'), privateAccess(folder));
  return (text) => appendTo(folder, join(folder, 'transcripts', `node-${node ?? 0}.log`), text);
}
