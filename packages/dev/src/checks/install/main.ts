// Installs the product in empty folders, in each way that a user can, and uses it there. Run check:packages first.
import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkTypes } from '../../compiler';
import { capture, run } from '../../run';
import { singleNameOf } from '../../single-packages';
import { readManifest, root, tarballs } from '../../workspace.mjs';
import { useExampleGames } from './examples';
import { followGuide } from './guide';
import { followPages } from './pages';
import { playWithoutBundler } from './unbundled';
import { mixedUse, type NameOf, SCHEMA_USE, typedUse } from './uses';

interface Way {
  readonly name: string;
  readonly specs: readonly string[];
  readonly nameOf: NameOf;
  readonly hasSchemas: boolean;
}

const packed = readdirSync(tarballs).map((file) => join(tarballs, file));
const whole = join(tarballs, `stepcade-${readManifest(root).version}.tgz`);
const singles = packed.filter((file) => file !== whole);
const gitUrl = `git+${pathToFileURL(root).href.replace(/\/$/, '')}`;
const inRoot: NameOf = (subpath) => `stepcade/${subpath}`;

const WAYS: readonly Way[] = [
  { name: 'the tarball', specs: [whole], nameOf: inRoot, hasSchemas: true },
  { name: 'a git URL', specs: [gitUrl], nameOf: inRoot, hasSchemas: true },
  { name: "each package's tarball", specs: singles, nameOf: singleNameOf, hasSchemas: false },
];

function installAndUse({ specs, nameOf, hasSchemas }: Way, folder: string): void {
  const write = (file: string, text: string) => writeFileSync(join(folder, file), text);
  write('package.json', '{}');
  run(folder, 'npm', 'install', '--loglevel=error', ...specs);

  const standings = capture(folder, 'npx', '--no', 'stepcade', 'tournament', 'tetromino', '--verify');
  assert.match(standings, /1 +bcts.*Verified 768 replays/s);

  write('mixed.mjs', mixedUse(nameOf));
  run(folder, process.execPath, 'mixed.mjs');
  if (hasSchemas) run(folder, process.execPath, '--eval', SCHEMA_USE);

  write('a.mts', typedUse(nameOf));
  write('b.cts', typedUse(nameOf));
  checkTypes(folder, '--strict', '--module', 'nodenext', '--lib', 'es2022,dom', 'a.mts', 'b.cts');
}

for (const way of WAYS) {
  const folder = mkdtempSync(join(tmpdir(), 'stepcade-install-'));
  installAndUse(way, folder);
  if (way === WAYS[0]) {
    await followGuide(folder);
    followPages(folder);
    useExampleGames(folder);
    await playWithoutBundler(folder);
  }
  rmSync(folder, { recursive: true });
  console.log(`Installed from ${way.name}: the command, import, require and the types work`);
}
