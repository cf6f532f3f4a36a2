import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import * as esbuild from 'esbuild';
import { collect, type Test } from './collect';
import { hits } from './instrument';
import { ownUrls } from './own-urls';

/** Runs a test file and the sources that it imports from the top, so that no cache outlives a mutant. */
export type Load = (mutant?: string) => Test[];

/** esbuild takes what it requires for CommonJS, but is given ES modules. */
const WRAPPED_IMPORT = /__toESM\((require\("[^"]+"\))(?:, 1)?\)/g;

/** Leaves npm packages out, each named by its path, so that one copy serves every load. */
const externalPackages: esbuild.Plugin = {
  name: 'external-packages',
  setup(build) {
    build.onResolve({ filter: /^[^./]/ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData === 'locating' || path.startsWith('@stepcade/')) return undefined;
      if (path === 'vitest' || path.startsWith('node:')) return { path, external: true };
      const found = await build.resolve(path, { kind, resolveDir, pluginData: 'locating' });
      return { path: pathToFileURL(found.path).href, external: true, errors: found.errors };
    });
  },
};

export async function compile(file: string, rewrite = (code: string) => code): Promise<Load> {
  const { outputFiles, metafile } = await esbuild.build({
    entryPoints: [resolve(file)],
    write: false,
    bundle: true,
    format: 'cjs',
    platform: 'node',
    metafile: true,
    logLevel: 'silent',
    tsconfig: resolve('tsconfig.base.json'),
    plugins: [externalPackages, ownUrls],
  });
  const packages = new Map<string, unknown>();
  for (const { path } of Object.values(metafile.outputs)[0].imports) {
    packages.set(path, await import(path));
  }
  const code = rewrite(outputFiles[0].text.replace(WRAPPED_IMPORT, '$1'));
  const run = compileFunction(`'use strict';${code}`, ['require', 'module', 'activeMutant', 'mutantHits'], {
    filename: file,
  });
  return (mutant) =>
    collect((vitest) =>
      run((path: string) => (path === 'vitest' ? vitest : packages.get(path)), {}, Number(mutant ?? -1), hits),
    );
}
