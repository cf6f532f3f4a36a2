// Each package is checked with its own settings: only the command's know Node's types.
import { run } from './run.mjs';
import { publicPackages } from './workspace.mjs';

for (const { name, folder } of publicPackages) {
  run('.', 'tsc', '--project', folder);
  console.log(`${name}: types hold`);
}
