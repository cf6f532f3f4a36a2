// Applies the changesets. They give all packages one version, but pass over the root, so it follows here.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import readChangesets from '@changesets/read';
import { run } from '../run';
import { publicPackages, readManifest, root } from '../workspace.mjs';
import { withRelease } from './changelog';

const changesets = await readChangesets(root);
if (changesets.length === 0) throw new Error('There is no changeset, so there is nothing to release');
run(root, 'changeset', 'version');

const { version } = readManifest(publicPackages[0].folder);
writeFileSync(join(root, 'package.json'), `${JSON.stringify({ ...readManifest(root), version }, null, 2)}\n`);

const changelog = join(root, 'CHANGELOG.md');
writeFileSync(changelog, withRelease(readFileSync(changelog, 'utf8'), version, changesets));
