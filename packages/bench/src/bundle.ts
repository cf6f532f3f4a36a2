// What is timed runs as one file on plain Node, since a loader's transform would be in the timings. A bundle lies
// inside a root package, so `stepcade/NAME` is that package's build and no other copy is loaded.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buildSync } from 'esbuild';
import { buildRelease, LAST_RELEASE } from '../../compat/src/release';
import { root } from '../../dev/src/workspace.mjs';
import type { Build } from './tables/table';

function bundle(entry: string, folder: string, format: 'esm' | 'cjs'): string {
  const outfile = join(folder, '.cache', 'bench', `${entry}.${format === 'esm' ? 'mjs' : 'cjs'}`);
  const { outputFiles } = buildSync({
    entryPoints: [join(root, 'packages', 'bench', 'src', `${entry}.ts`)],
    write: false,
    bundle: true,
    format,
    platform: 'node',
    external: ['stepcade'],
  });
  // esbuild turns each top-level `const` into a `var`, which V8 cannot fold. That would slow the baselines alone.
  const code = outputFiles[0].text.replaceAll(/^var /gm, 'const ');
  mkdirSync(dirname(outfile), { recursive: true });
  writeFileSync(outfile, code);
  return outfile;
}

/** Returns the path of the bundle of `main.ts`. */
export function bundleBenchmark(): string {
  bundle('low-bot', root, 'esm');
  return bundle('main', root, 'esm');
}

/** Returns the path of a bundle of `workload.ts` that runs on that build. */
export function bundleWorkload(build: Build): string {
  const folder = build === 'release' ? buildRelease(LAST_RELEASE) : root;
  return bundle('workload', folder, build === 'require' ? 'cjs' : 'esm');
}
