import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'esbuild';
import { build, type Options } from 'tsup';
import { readManifest, root, sourceOf } from '../workspace.mjs';
import { withConstants, withPureConstants } from './constants';

/** Source files, by the name that each has in `dist`. */
export type Entries = Record<string, string>;

/** The entries that are programs: they are built as ES modules only, and without types. */
export const programs: Entries = Object.fromEntries(
  ['cli', 'cli-main', 'cli-thread', 'cli-bot', 'cli-reaper'].map((name) => [
    name,
    join(root, `packages/cli/src/${name}.ts`),
  ]),
);

/** As an entry, this gets a chunk of its own. A user's bundler can then leave the XML parser out with `fromTiled`. */
const APART: Entries = { xml: join(root, 'packages/maze/src/formats/tiled/xml.ts') };

const BROWSER_NOTICE = '/*! Stepcade (MIT), with parts of the packages that it depends on, under their own licences */';

const pureConstants: Plugin = {
  name: 'pure-constants',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      if (/[\\/]packages[\\/]cli[\\/]/.test(path)) return undefined;
      return { contents: withPureConstants(path, await readFile(path, 'utf8')), loader: 'ts' };
    });
  },
};

/** Builds a package's `dist`. Whatever its manifest depends on stays an import, and the rest is bundled. */
export async function bundle(folder: string, entries: { libraries?: Entries; programs?: Entries }): Promise<void> {
  const { libraries, programs } = entries;
  const { version, dependencies, peerDependencies } = readManifest(folder);
  // tsup reads the manifest of the folder that it runs in.
  process.chdir(folder);
  const shared: Options = {
    config: false,
    silent: true,
    outDir: join(folder, 'dist'),
    tsconfig: join(root, 'tsconfig.base.json'),
    target: 'es2022',
    esbuildPlugins: [pureConstants],
  };
  const code: Options = {
    ...shared,
    external: Object.keys({ ...dependencies, ...peerDependencies }),
    define: { STEPCADE_VERSION: JSON.stringify(version) },
    removeNodeProtocol: false,
    splitting: true,
    // This also has Rollup write the CommonJS, whose chunks then reach each other without getters.
    // No module is imported for its effects, so no entry need load a chunk that it takes nothing from.
    treeshake: { moduleSideEffects: false },
    plugins: [{ name: 'constants', renderChunk: (text, { path }) => ({ code: withConstants(path, text) }) }],
  };

  const apart = libraries && Object.values(libraries).includes(sourceOf('maze')) ? APART : {};
  await build({ ...code, entry: { ...libraries, ...programs, ...apart }, format: 'esm', clean: true });
  if (libraries) {
    await Promise.all([
      build({ ...code, entry: libraries, format: 'cjs' }),
      build({ ...code, entry: libraries, format: ['esm', 'cjs'], dts: { only: true } }),
    ]);
  }
  const forPages: Options = { ...shared, platform: 'browser', noExternal: [/./], minify: true };
  if (libraries && programs) {
    // fast-check, which the laws need, is the user's own copy.
    const { testing: _testing, ...entry } = libraries;
    const banner = { js: BROWSER_NOTICE };
    await build({ ...forPages, entry, format: 'esm', splitting: true, outDir: join(folder, 'dist/browser'), banner });
  }
  if (programs) {
    await build({
      ...forPages,
      entry: { 'report-viewer': join(root, 'packages/cli/viewer/main.ts') },
      format: 'iife',
      outExtension: () => ({ js: '.js' }),
    });
  }
}
