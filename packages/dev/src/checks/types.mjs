// Each package is checked with its own settings: only the command's know Node's types.
import { join } from 'node:path';
import { run } from '../run.mjs';
import { publicPackages, root } from '../workspace.mjs';

for (const { name, folder } of [...publicPackages, { name: 'arcade', folder: join(root, 'examples/arcade') }]) {
  run('.', 'tsc', '--project', folder);
  console.log(`${name}: types hold`);
}
