// The other libraries go into a cache folder on the first run, so that nobody else has to install them.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installPython } from '../../../dev/src/python';
import { root } from '../../../dev/src/workspace.mjs';

const dependencies = {
  'boardgame.io': '0.50.2',
  easystarjs: '0.4.4',
  'js-tetris-cli': '0.0.3',
  'l1-path-finder': '1.0.0',
  ndarray: '1.0.19',
  pathfinding: '0.4.18',
};

export function installPeers(): void {
  installPython();
  const folder = join(root, '.cache', 'peers');
  const manifest = JSON.stringify({ private: true, dependencies });
  // Written last, so that an interrupted install does not pass for a whole one.
  const stamp = join(folder, '.installed');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === manifest) return;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), manifest);
  execSync('npm install --ignore-scripts --legacy-peer-deps --loglevel=error', {
    cwd: folder,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  writeFileSync(stamp, manifest);
}
