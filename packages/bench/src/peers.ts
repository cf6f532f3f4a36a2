// The other engines. They go into a cache folder on the first run, so that nobody else has to install them.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// The URL is that of the bundle, which is in .cache/bench.
const folder = fileURLToPath(new URL('../peers', import.meta.url));
const bundle = join(folder, 'peers.cjs');
const require = createRequire(bundle);

const dependencies = {
  'boardgame.io': '0.50.2',
  esbuild: '0.27.7',
  'js-tetris-cli': '0.0.3',
  'l1-path-finder': '1.0.0',
  ndarray: '1.0.19',
  'react-pacman': '0.0.4',
  'react-tetris': '0.4.0',
};

/** Two of them ship modules that only a bundler can load. */
const UNLOADABLE = `
  export * as reactTetris from 'react-tetris/lib/models/Game';
  export { getBlocks } from 'react-tetris/lib/models/Piece';
  export * as pacman from 'react-pacman/dist/game/index';
  export { default as newPacman } from 'react-pacman/dist/state';
`;

export function installPeers(): void {
  if (existsSync(bundle)) return;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, dependencies }));
  execSync('npm install --ignore-scripts --legacy-peer-deps --loglevel=error', {
    cwd: folder,
    stdio: ['ignore', 2, 2],
  });
  peer<typeof import('esbuild')>('esbuild').buildSync({
    stdin: { contents: UNLOADABLE, resolveDir: folder },
    bundle: true,
    format: 'cjs',
    outfile: bundle,
  });
}

/** Loads a module of a peer, or with no name those that were bundled. The caller declares the part that it uses. */
export function peer<Module>(name = bundle): Module {
  return require(name);
}
