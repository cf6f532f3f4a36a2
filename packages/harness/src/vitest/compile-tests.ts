// Between the modules that Vitest loads, every use of an import is a call to a getter, which runs the engines ten times
// slower. So tests and sources are compiled to plain modules, which Node loads by itself, once for all of a worker's tests.
import { mkdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as esbuild from 'esbuild';
import type { Plugin } from 'vitest/config';
import { root } from '../../../dev/src/workspace.mjs';

const TEST_FILE = /\.test\.ts$/;

export const COMPILED_FILES = /\/\.cache\/tests\//;

type Locate = (name: string, importer: string) => Promise<{ id: string } | null>;

const compiledPathOf = (file: string) => `${join(root, '.cache', 'tests', relative(root, file))}.mjs`;

/** Anything else is an npm package, or the build. */
function isOurSource(file: string): boolean {
  const folders = relative(root, file).split(sep);
  return !folders.includes('node_modules') && !folders.includes('dist');
}

/** Points each import of a source to its compiled file, and adds the source to `imported`. */
function redirectImports(locate: Locate, imported: Set<string>): esbuild.Plugin {
  return {
    name: 'redirect-imports',
    setup(build) {
      build.onResolve({ filter: /./ }, async ({ path, importer, kind }) => {
        if (kind === 'entry-point') return undefined;
        const id = (await locate(path, importer))?.id ?? path;
        if (!isAbsolute(id)) return { path: id, external: true };
        if (!isOurSource(id)) return { path: pathToFileURL(id).href, external: true };
        imported.add(id);
        return { path: pathToFileURL(compiledPathOf(id)).href, external: true };
      });
    },
  };
}

/** Another run of the tests may be reading the file. */
function replaceFile(path: string, text: string): void {
  const draft = `${path}.${process.pid}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, text);
  renameSync(draft, path);
}

/** Writes one compiled file, and returns the sources that it imports. */
async function compile(file: string, locate: Locate): Promise<Set<string>> {
  const imported = new Set<string>();
  const outfile = compiledPathOf(file);
  const { outputFiles } = await esbuild.build({
    entryPoints: [file],
    outfile,
    write: false,
    bundle: true, // or the imports would be left as they are
    format: 'esm',
    platform: 'node',
    sourcemap: 'inline',
    sourcesContent: false,
    logLevel: 'silent',
    tsconfig: join(root, 'tsconfig.base.json'),
    define: { 'import.meta.url': JSON.stringify(pathToFileURL(file).href) },
    plugins: [redirectImports(locate, imported)],
  });
  replaceFile(outfile, outputFiles[0].text);
  return imported;
}

const latest = new Map<string, { readonly changedAt: number; readonly imported: Promise<Set<string>> }>();

function compileIfChanged(file: string, locate: Locate): Promise<Set<string>> {
  const changedAt = statSync(file).mtimeMs;
  const known = latest.get(file);
  if (known?.changedAt === changedAt) return known.imported;
  const imported = compile(file, locate);
  latest.set(file, { changedAt, imported });
  return imported;
}

/** Compiles a file and all that it leads to, and adds them to `sources`. */
async function compileFrom(file: string, locate: Locate, sources: Set<string>): Promise<void> {
  if (sources.has(file)) return;
  sources.add(file);
  const imported = await compileIfChanged(file, locate);
  await Promise.all([...imported].map((each) => compileFrom(each, locate, sources)));
}

export const compileTests: Plugin = {
  name: 'compile-tests',
  enforce: 'pre',
  config: () => ({ oxc: { exclude: TEST_FILE } }), // what is loaded for a test has no types left to strip
  async load(file) {
    if (!TEST_FILE.test(file)) return undefined;
    const sources = new Set<string>();
    await compileFrom(file, (name, importer) => this.resolve(name, importer), sources);
    for (const source of sources) this.addWatchFile(source);
    return `import ${JSON.stringify(compiledPathOf(file))};`;
  },
};
