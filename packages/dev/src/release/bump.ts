// Applies the changesets. They give all packages one version, but pass over the root, so it follows here.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../run';
import { publicPackages, readManifest, root } from '../workspace.mjs';

run(root, 'changeset', 'version');
const { version } = readManifest(publicPackages[0].folder);
writeFileSync(join(root, 'package.json'), `${JSON.stringify({ ...readManifest(root), version }, null, 2)}\n`);
