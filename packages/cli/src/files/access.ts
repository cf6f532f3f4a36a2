// Who may open a file. Windows has no modes or owners to give: there a file takes its folder's permissions.
import { chmodSync, closeSync, fchmodSync, fchownSync, mkdirSync, openSync, statSync } from 'node:fs';
import { hasCode } from '../failure';

export interface Access {
  readonly mode: number;
  readonly uid: number;
  readonly gid: number;
}

export const OWNER_ONLY = 0o600;

const OTHERS = 0o007;
const SAME_OWNER = -1;

export function accessOf(path: string): Access | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats && { mode: stats.mode & 0o777, uid: stats.uid, gid: stats.gid };
}

/** Only root may give a file away, and some file systems have no modes. Neither is a reason not to write. */
function ifAllowed(change: () => void): void {
  try {
    change();
  } catch (error) {
    if (!hasCode(error, 'EPERM', 'ENOENT', 'EINVAL', 'ENOTSUP', 'ENOSYS')) throw error;
  }
}

function grant(file: number, { mode, uid, gid }: Access): void {
  if (process.platform === 'win32') return;
  ifAllowed(() => fchownSync(file, SAME_OWNER, gid));
  ifAllowed(() => fchmodSync(file, mode));
  ifAllowed(() => fchownSync(file, uid, gid));
}

/** Makes a file that is never more open than `access`, or without it as open as the umask allows. It must not exist. */
export function createFile(path: string, flags: 'wx' | 'ax+', access: Access | undefined): number {
  const file = openSync(path, flags, access && OWNER_ONLY);
  if (access) grant(file, access);
  return file;
}

/** Takes from others whatever they may do with a file or a folder. Its owner and its group keep what they have. */
export function closeToOthers(path: string): void {
  const mode = statSync(path, { throwIfNoEntry: false })?.mode ?? 0;
  if (process.platform !== 'win32' && mode & OTHERS) ifAllowed(() => chmodSync(path, mode & ~OTHERS));
}

/** Opens a file to read and to add to. `access` is for a new one, and one that exists keeps its own. */
export function openOrCreate(path: string, access: Access | undefined): number {
  try {
    return createFile(path, 'ax+', access);
  } catch (error) {
    if (!hasCode(error, 'EEXIST')) throw error;
    return openSync(path, 'a+', access && OWNER_ONLY);
  }
}

/** Makes a folder if need be, for whoever may read files of this `access`. */
export function makeFolder(path: string, access: Access | undefined): void {
  const isNew = mkdirSync(path, { recursive: true, mode: access && 0o700 }) !== undefined;
  if (!isNew || !access || process.platform === 'win32') return;
  const searchBits = (access.mode & 0o444) >> 2;
  const folder = openSync(path, 'r');
  grant(folder, { ...access, mode: access.mode | searchBits });
  closeSync(folder);
}
