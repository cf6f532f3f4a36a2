import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as esbuild from 'esbuild';
import type { Plugin } from 'vitest/config';
import { root } from '../../../dev/src/workspace.mjs';
import { ownUrls } from './own-urls.ts';
import { SCOPE } from './workspace-sources.ts';

const TEST_FILE = /\.test\.ts$/;

/** The bundles that Node loads by itself. */
export const WRITTEN_BUNDLES = /\/\.cache\/tests\//;

type Locate = (name: string, importer: string) => Promise<{ id: string } | null>;

/** The bundles hold many thousands of imports between them, and Vite takes a millisecond to find each. */
const located = new Map<string, ReturnType<Locate>>();

function locateOnce(locate: Locate, name: string, importer: string) {
  const key = `${name} from ${dirname(importer)}`;
  if (!located.has(key)) located.set(key, locate(name, importer));
  return located.get(key);
}

/** Leaves npm packages out. Each is named by its path, since the test's package may not depend on it. */
function externalPackages(locate: Locate): esbuild.Plugin {
  return {
    name: 'external-packages',
    setup(build) {
      build.onResolve({ filter: /^[^./]/ }, async ({ path, importer, kind }) => {
        if (kind === 'entry-point' || path.startsWith(SCOPE)) return undefined;
        const id = (await locateOnce(locate, path, importer))?.id ?? path;
        return { path: isAbsolute(id) ? pathToFileURL(id).href : id, external: true };
      });
    },
  };
}

/** The map's paths start from the folder of `outfile`, which is not written. */
async function bundle(file: string, outfile: string, locate: Locate) {
  const { outputFiles, metafile } = await esbuild.build({
    entryPoints: [file],
    absWorkingDir: root,
    outfile,
    write: false,
    bundle: true,
    format: 'esm',
    platform: 'node',
    sourcemap: 'external',
    sourcesContent: false,
    metafile: true,
    logLevel: 'silent',
    tsconfig: join(root, 'tsconfig.base.json'),
    plugins: [externalPackages(locate), ownUrls],
  });
  const output = (ending: string) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
  const inputs = Object.keys(metafile.inputs).map((input) => resolve(root, input));
  return { code: output('.mjs'), map: output('.map'), inputs };
}

/** Another run of the tests may be reading the file. */
function replaceFile(path: string, text: string): void {
  const draft = `${path}.${process.pid}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, text);
  renameSync(draft, path);
}

/**
 * Bundles each test file with the sources that it imports. Between separate modules Vitest makes every use of an import
 * a call to a getter, which runs the engines ten times slower.
 *
 * The bundle is written for Node to load, which spares Vite half a second of rewriting it.
 */
export const bundleTests: Plugin = {
  name: 'bundle-tests',
  enforce: 'pre',
  config: () => ({ oxc: { exclude: TEST_FILE } }), // a bundle has no types left to strip
  async load(file) {
    if (!TEST_FILE.test(file)) return undefined;
    const outfile = `${join(root, '.cache', 'tests', relative(root, file))}.mjs`;
    const { code, map, inputs } = await bundle(file, outfile, (name, importer) => this.resolve(name, importer));
    for (const input of inputs) this.addWatchFile(input);
    replaceFile(
      outfile,
      `${code}//# sourceMappingURL=data:application/json;base64,${Buffer.from(map).toString('base64')}\n`,
    );
    return `import ${JSON.stringify(outfile)};`;
  },
};
