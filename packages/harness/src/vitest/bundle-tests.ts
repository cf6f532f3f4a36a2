import { dirname, join, resolve } from 'node:path';
import * as esbuild from 'esbuild';
import type { Plugin } from 'vitest/config';
import { root } from '../../../dev/src/workspace.mjs';
import { ownUrls } from './own-urls.ts';
import { SCOPE } from './workspace-sources.ts';

const TEST_FILE = /\.test\.ts$/;

type Locate = (name: string, importer: string) => Promise<{ id: string } | null>;

/** Leaves npm packages out. Each is named by its path, since the test's package may not depend on it. */
function externalPackages(locate: Locate): esbuild.Plugin {
  return {
    name: 'external-packages',
    setup(build) {
      build.onResolve({ filter: /^[^./]/ }, async ({ path, importer, kind }) => {
        if (kind === 'entry-point' || path.startsWith(SCOPE)) return undefined;
        const found = await locate(path, importer);
        return { path: found?.id ?? path, external: true };
      });
    },
  };
}

/**
 * Bundles each test file with the sources that it imports. Between separate modules Vitest makes every use of an import
 * a call to a getter, which runs the engines ten times slower.
 */
export const bundleTests: Plugin = {
  name: 'bundle-tests',
  enforce: 'pre',
  config: () => ({ oxc: { exclude: TEST_FILE } }), // a bundle has no types left to strip
  async load(file) {
    if (!TEST_FILE.test(file)) return undefined;
    const { outputFiles, metafile } = await esbuild.build({
      entryPoints: [file],
      absWorkingDir: root,
      outdir: dirname(file), // nothing is written, but the map's paths start from here
      write: false,
      bundle: true,
      format: 'esm',
      platform: 'node',
      sourcemap: 'external',
      sourcesContent: false,
      metafile: true,
      logLevel: 'silent',
      tsconfig: join(root, 'tsconfig.base.json'),
      plugins: [externalPackages((name, importer) => this.resolve(name, importer)), ownUrls],
    });
    for (const input of Object.keys(metafile.inputs)) this.addWatchFile(resolve(root, input));
    const output = (ending: string) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
    return { code: output('.js'), map: output('.map') };
  },
};
