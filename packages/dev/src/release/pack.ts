import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { bundle, type Entries, programs } from '../build/bundle';
import { withoutFileLinks } from '../markdown-links';
import { capture } from '../run';
import { publicPackages, readManifest, root, sourceOf, tarballs } from '../workspace.mjs';
import { withUnpacked } from './unpack';

function librariesOf(name: string, folder: string): Entries {
  const libraries: Entries = {};
  for (const key of Object.keys(readManifest(folder).exports)) {
    if (key.endsWith('.json')) continue;
    const output = key === '.' ? 'index' : key.slice('./'.length);
    libraries[output] = sourceOf(posix.join(name, key));
  }
  return libraries;
}

/** Only pnpm can resolve the workspace's versions. Then the README, which leaves without the manual, is unlinked. */
function packSingle(name: string, folder: string): void {
  const tarball = join(tarballs, `stepcade-${name}-${readManifest(folder).version}.tgz`);
  capture(folder, 'pnpm', 'pack', '--out', tarball);
  withUnpacked(tarball, (unpacked) => {
    const readme = join(unpacked, 'README.md');
    writeFileSync(readme, withoutFileLinks(readFileSync(readme, 'utf8'), `packages/${name}`));
    capture(unpacked, 'npm', 'pack', '--silent', '--pack-destination', tarballs);
  });
}

/** Builds and packs every public package and the root, and returns the tarballs. */
export async function packAll(): Promise<string[]> {
  rmSync(tarballs, { recursive: true, force: true });
  mkdirSync(tarballs, { recursive: true });
  for (const { name, folder } of publicPackages) {
    await bundle(folder, name === 'cli' ? { programs } : { libraries: librariesOf(name, folder) });
    packSingle(name, folder);
  }
  capture(root, 'npm', 'pack', '--silent', '--pack-destination', tarballs);
  return readdirSync(tarballs).map((file) => join(tarballs, file));
}
