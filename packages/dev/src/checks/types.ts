// Each package is checked with its own settings, so that the libraries know nothing of Node's types.
import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { checkTypes } from '../compiler';
import { checkProgramTypes } from '../snippets/check';
import { pages, programsIn, sources } from '../snippets/programs';
import { publicPackages, root } from '../workspace.mjs';

const foldersIn = (parent: string) => readdirSync(join(root, parent)).map((name) => join(parent, name));
const hasSettings = (folder: string) => existsSync(join(root, folder, 'tsconfig.json'));

for (const { name } of publicPackages) assert(hasSettings(join('packages', name)), `${name} has no tsconfig.json`);

function report(name: string, check: () => void): void {
  try {
    check();
    console.log(`${name}: types hold`);
  } catch (error) {
    console.error(`${name}: ${error}`);
    process.exitCode = 1;
  }
}

for (const folder of ['packages', 'packages/cli', 'examples'].flatMap(foldersIn).filter(hasSettings)) {
  report(folder, () => checkTypes(root, '--project', folder));
}

const scratch = join(root, '.cache', 'snippet-types');
report("the manual's blocks and each @example", () => checkProgramTypes(scratch, programsIn([...pages, ...sources])));
