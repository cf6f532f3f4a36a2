// Each package is checked with its own settings, so that the libraries know nothing of Node's types.
import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { checkTypes } from '../compiler';
import { publicPackages, root } from '../workspace.mjs';

const foldersIn = (parent: string) => readdirSync(join(root, parent)).map((name) => join(parent, name));
const hasSettings = (folder: string) => existsSync(join(root, folder, 'tsconfig.json'));

for (const { name } of publicPackages) assert(hasSettings(join('packages', name)), `${name} has no tsconfig.json`);

for (const folder of ['packages', 'examples'].flatMap(foldersIn).filter(hasSettings)) {
  try {
    checkTypes(root, '--project', folder);
    console.log(`${folder}: types hold`);
  } catch (error) {
    console.error(`${folder}: ${error}`);
    process.exitCode = 1;
  }
}
