import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { root } from '../../dev/src/workspace.mjs';

/**
 * Makes the benchmark one file for plain Node, since a loader's transform would be in the timings, and returns its path.
 * It lies inside the root package, so `stepcade/NAME` is the build.
 */
export function bundleBenchmark(): string {
  const outfile = join(root, '.cache', 'bench', 'main.mjs');
  buildSync({
    entryPoints: [join(root, 'packages', 'bench', 'src', 'main.ts')],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    external: ['stepcade'],
  });
  return outfile;
}
