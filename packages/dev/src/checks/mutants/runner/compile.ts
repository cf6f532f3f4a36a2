import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import * as esbuild from 'esbuild';
import { ownUrls } from '../../../../../harness/src/vitest/bundle-tests';
import { collect, type Test } from './collect';

/** Runs a test file and the sources that it imports from the top, so that no cache outlives a mutant. */
export type Load = (mutant?: string) => Test[];

const COVERAGE_CALL = /\bstryCov_\w+\((?:"\d+"(?:, )?)+\)/g;
const SWITCH_CALL = /\bstryMutAct_\w+\("(\d+)"\)/g;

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

/** Stryker's calls in every expression slow the rules many times over. A mutant's run needs only those of that mutant. */
const withoutCoverage = (code: string) =>
  code.replace(COVERAGE_CALL, '0').replace(SWITCH_CALL, '(activeMutant === $1 && $&)');

export async function compile(file: string, { coverage }: { coverage: boolean }): Promise<Load> {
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
    packages.set(path, asCommonJs(await import(path)));
  }
  const code = coverage ? outputFiles[0].text : withoutCoverage(outputFiles[0].text);
  const run = compileFunction(`'use strict';${code}`, ['require', 'module', 'activeMutant'], { filename: file });
  return (mutant) =>
    collect((vitest) => run((path: string) => (path === 'vitest' ? vitest : packages.get(path)), {}, Number(mutant ?? -1)));
}

/** The bundle takes the whole of what it requires for the default export. */
const asCommonJs = (namespace: { default?: object }) => namespace.default ?? namespace;
