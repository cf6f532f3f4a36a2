// The files that the game itself keeps in a world's folder, and who may open them.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Access, accessOf, closeToOthers, OWNER_ONLY } from '../../files/access';

const GROUP_WRITES = 0o020;
const OWNER_AND_GROUP = 0o660;

export const statePath = (folder: string): string => join(folder, 'state.json');

export const callersPath = (folder: string): string => join(folder, 'callers.json');

export const leapPath = (folder: string): string => join(folder, '.leap.jsonl');

export const backupsPath = (folder: string): string => join(folder, 'backups');

/**
 * For a new file that holds secrets. It belongs to whoever owns the save, so that a command run as root does not lock
 * the board out, and is shared with the save's group only if that may write the save.
 */
export function privateAccess(folder: string): Access | undefined {
  const save = accessOf(statePath(folder));
  const model = save ?? accessOf(folder);
  const isShared = save !== undefined && (save.mode & GROUP_WRITES) !== 0;
  return model && { ...model, mode: isShared ? OWNER_AND_GROUP : OWNER_ONLY };
}

/** A world that was copied or unpacked may have come with any modes. */
export function closeSecrets(folder: string): void {
  const files = [statePath(folder), callersPath(folder), leapPath(folder), join(folder, 'errors.log')];
  for (const file of files) closeToOthers(file);
  const folders = ['backups', 'transcripts', '.online'].map((name) => join(folder, name));
  for (const inner of folders.filter(existsSync)) {
    closeToOthers(inner);
    for (const name of readdirSync(inner)) closeToOthers(join(inner, name));
  }
}
