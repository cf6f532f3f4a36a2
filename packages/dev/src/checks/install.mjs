// Installs the product in empty folders, in each way that a user can, and uses it there. Run check-packages first.
import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { capture, run } from '../run.mjs';
import { readManifest, root, subpaths, tarballs } from '../workspace.mjs';

const packed = readdirSync(tarballs).map((file) => join(tarballs, file));
const whole = join(tarballs, `stepcade-${readManifest(root).version}.tgz`);

const WAYS = [
  { name: 'the tarball', specs: [whole], scope: 'stepcade' },
  { name: 'a git URL', specs: [`git+${pathToFileURL(root).href.replace(/\/$/, '')}`], scope: 'stepcade' },
  { name: "each package's tarball", specs: packed.filter((file) => file !== whole), scope: '@stepcade' },
];

const typedUse = (scope) => `
${subpaths.map((subpath, index) => `export * as part${index} from '${scope}/${subpath}';`).join('\n')}
import { tetromino } from '${scope}/tetromino';
export const score: number = tetromino.view(tetromino.init(1, { level: 1 })).score;
// @ts-expect-error: the types are real, and not any
tetromino.init(1, { level: 'high' });
`;

const mixedUse = (scope) => `
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { StepcadeError } from '${scope}/core';
const require = createRequire(import.meta.url);
for (const subpath of ${JSON.stringify(subpaths)}) {
  const name = '${scope}/' + subpath;
  assert.deepEqual(Object.keys(require(name)).sort(), Object.keys(await import(name)));
}
if ('${scope}' === 'stepcade') assert.equal(require('stepcade/schemas/maze.options.json').type, 'object');
assert.throws(() => require('${scope}/tetromino').tetromino.init(1, { level: 11 }), StepcadeError);
`;

for (const { name, specs, scope } of WAYS) {
  const folder = mkdtempSync(join(tmpdir(), 'stepcade-install-'));
  const files = {
    'package.json': '{}',
    'mixed.mjs': mixedUse(scope),
    'a.mts': typedUse(scope),
    'b.cts': typedUse(scope),
  };
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  run(folder, 'npm', 'install', '--loglevel=error', ...specs);
  const standings = capture(folder, 'npx', '--no', 'stepcade', 'tournament', 'tetromino', '--verify');
  assert.match(standings, /1 +bcts.*Verified 768 replays/s);
  run(folder, process.execPath, 'mixed.mjs');
  run(folder, 'tsc', '--noEmit', '--strict', '--module', 'nodenext', '--lib', 'es2022,dom', 'a.mts', 'b.cts');
  rmSync(folder, { recursive: true });
  console.log(`Installed from ${name}: the command, import, require and the types work`);
}
