// Builds the root package from the packages' sources. A git install runs this with only the root's dependencies.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { buildStamp, isBuilt, root, sourceOf, subpaths } from '../workspace.mjs';
import { bundle, programs } from './bundle.mjs';

const quick = process.argv.includes('--quick');

if (quick || !isBuilt()) {
  rmSync(buildStamp, { force: true });
  const libraries = Object.fromEntries(subpaths.map((subpath) => [subpath.replace('/', '-'), sourceOf(subpath)]));
  await bundle(root, { libraries, programs, quick });
  mkdirSync(dirname(buildStamp), { recursive: true });
  if (!quick) writeFileSync(buildStamp, '');
}
