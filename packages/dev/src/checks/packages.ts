// Holds the tarball of every public package to publint and to "Are the types wrong?", and follows its pages' links.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { brokenLinksOf } from '../markdown-links';
import { packAll } from '../release/pack';
import { withUnpacked } from '../release/unpack';
import { run } from '../run';
import { publicPackages, root } from '../workspace.mjs';

function followLinks(tarball: string): void {
  withUnpacked(tarball, (folder) => {
    const pages = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.md'));
    assert(pages.includes('README.md'), `${basename(tarball)} has no README`);
    const broken = pages.flatMap((page) => brokenLinksOf(folder, page).map((link) => `${page}: ${link}`));
    assert.deepEqual(broken, [], `Links lead nowhere in ${basename(tarball)}:\n${broken.join('\n')}`);
  });
}

const packed = await packAll();
assert.equal(packed.length, publicPackages.length + 1, 'Expected a tarball for each package, and one for the root');

for (const tarball of packed) {
  followLinks(tarball);
  run(root, 'publint', 'run', '--strict', tarball);
  const hasTypes = !basename(tarball).startsWith('stepcade-cli-');
  if (hasTypes) run(root, 'attw', '--format', 'table-flipped', tarball);
}
