// Holds the tarball of every public package to publint and to "Are the types wrong?".
import assert from 'node:assert/strict';
import { basename } from 'node:path';
import { packAll } from '../release/pack';
import { run } from '../run';
import { publicPackages, root } from '../workspace.mjs';

const packed = await packAll();
assert.equal(packed.length, publicPackages.length + 1, 'Expected a tarball for each package, and one for the root');

for (const tarball of packed) {
  run(root, 'publint', 'run', '--strict', tarball);
  const hasTypes = !basename(tarball).startsWith('stepcade-cli-');
  if (hasTypes) run(root, 'attw', '--format', 'table-flipped', tarball);
}
