// Builds and packs every public package, and holds each tarball to publint and to "Are the types wrong?".
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, programs } from '../build/bundle.mjs';
import { capture, run } from '../run.mjs';
import { publicPackages, readManifest, root, sourceOf, tarballs } from '../workspace.mjs';

rmSync(tarballs, { recursive: true, force: true });
mkdirSync(tarballs, { recursive: true });

for (const { name, folder } of publicPackages) {
  const keys = Object.keys(readManifest(folder).exports).filter((key) => !key.endsWith('.json'));
  const libraries = Object.fromEntries(keys.map((key) => [key.slice(2) || 'index', sourceOf(name + key.slice(1))]));
  await bundle(folder, name === 'cli' ? { programs } : { libraries });
  capture(folder, 'pnpm', 'pack', '--pack-destination', tarballs);
}
capture(root, 'npm', 'pack', '--silent', '--pack-destination', tarballs);

for (const file of readdirSync(tarballs)) {
  run(root, 'publint', 'run', '--strict', join(tarballs, file));
  if (!file.startsWith('stepcade-cli-')) run(root, 'attw', '--format', 'table-flipped', join(tarballs, file));
}
