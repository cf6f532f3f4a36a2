// Builds the root package from the packages' sources. A git install runs this with only the root's dependencies.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { buildStamp, isBuilt, root, sourceOf, subpaths } from '../workspace.mjs';

if (!isBuilt()) {
  // Loaded only now, since the compiler is slow to load and most runs find nothing to build.
  const { bundle, programs } = await import('./bundle');
  rmSync(buildStamp, { force: true });
  const libraries = Object.fromEntries(subpaths.map((subpath) => [subpath.replace('/', '-'), sourceOf(subpath)]));
  await bundle(root, { libraries, programs });
  mkdirSync(dirname(buildStamp), { recursive: true });
  writeFileSync(buildStamp, '');
}
