// What is timed runs as one file on plain Node, since a loader's transform would be in the timings. A bundle lies
// inside the root package, so `stepcade/NAME` is its build and no other copy is loaded.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buildSync } from 'esbuild';
import { withConstants } from '../../dev/src/build/constants';
import { root } from '../../dev/src/workspace.mjs';

function bundle(entry: string): string {
  const outfile = join(root, '.cache', 'bench', `${entry}.mjs`);
  const { outputFiles } = buildSync({
    entryPoints: [join(root, 'packages', 'bench', 'src', `${entry}.ts`)],
    write: false,
    bundle: true,
    format: 'esm',
    platform: 'node',
    external: ['stepcade'],
  });
  const code = withConstants(outfile, outputFiles[0].text);
  mkdirSync(dirname(outfile), { recursive: true });
  writeFileSync(outfile, code);
  return outfile;
}

/** Returns the path of the bundle of `main.ts`. */
export function bundleBenchmark(): string {
  bundle('low-bot');
  return bundle('main');
}
