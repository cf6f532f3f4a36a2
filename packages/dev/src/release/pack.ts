import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import { bundle, type Entries, programs } from '../build/bundle';
import { capture } from '../run';
import { publicPackages, readManifest, root, sourceOf, tarballs } from '../workspace.mjs';

function librariesOf(name: string, folder: string): Entries {
  const libraries: Entries = {};
  for (const key of Object.keys(readManifest(folder).exports)) {
    if (key.endsWith('.json')) continue;
    const output = key === '.' ? 'index' : key.slice('./'.length);
    libraries[output] = sourceOf(posix.join(name, key));
  }
  return libraries;
}

/** Builds and packs every public package and the root, and returns the tarballs. */
export async function packAll(): Promise<string[]> {
  rmSync(tarballs, { recursive: true, force: true });
  mkdirSync(tarballs, { recursive: true });
  for (const { name, folder } of publicPackages) {
    await bundle(folder, name === 'cli' ? { programs } : { libraries: librariesOf(name, folder) });
    capture(folder, 'pnpm', 'pack', '--pack-destination', tarballs);
  }
  capture(root, 'npm', 'pack', '--silent', '--pack-destination', tarballs);
  return readdirSync(tarballs).map((file) => join(tarballs, file));
}
