// The system's own file locks, which Node lacks. The library is held at 1.5.0, since 1.6.0 crashes Node 20.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { hasCode } from '../failure';

/** Takes the lock on an open file if it is free. Closing the file lets it go. */
export type TryLock = (file: number) => boolean;

interface Addon {
  tryLock(file: number, offset: number, length: number, exclusive: boolean): void;
}

const require = createRequire(import.meta.url);

/**
 * Null where the library has no build. Its own loader is passed over, since on Alpine that looks for a musl build and
 * there is none. The Linux build calls nothing that musl lacks, and so a container and its host share one kind of lock.
 */
export function loadNativeLock(): TryLock | null {
  let addon: Addon;
  try {
    const library = dirname(require.resolve('fs-native-extensions'));
    addon = require(join(library, 'prebuilds', `${process.platform}-${process.arch}`, 'fs-native-extensions.node'));
  } catch {
    return null;
  }
  return (file) => {
    try {
      addon.tryLock(file, 0, 0, true); // a length of 0 is the whole file
      return true;
    } catch (error) {
      if (hasCode(error, 'EAGAIN')) return false;
      throw error;
    }
  };
}
