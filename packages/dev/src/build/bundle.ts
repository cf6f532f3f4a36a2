// Rollup, because it leaves the code as it was written. esbuild's bundles turn each top-level `const` into a `var`, which
// V8 cannot fold, and its CommonJS cannot share chunks.
import { chmodSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type InputOptions, type OutputOptions, rollup } from 'rollup';
import { readManifest, root } from '../workspace.mjs';
import { declarations, importsEndingIn } from './declarations';
import { typescript } from './typescript';

/** Source files, by the name that each has in `dist`. */
export type Entries = Record<string, string>;

/** The entries that are programs: they are built as ES modules only, and without types. */
export const programs: Entries = {
  cli: join(root, 'packages/cli/src/cli.ts'),
  'cli-main': join(root, 'packages/cli/src/cli-main.ts'),
  'cli-thread': join(root, 'packages/cli/src/cli-thread.ts'),
  'cli-bot': join(root, 'packages/cli/src/cli-bot.ts'),
  'cli-reaper': join(root, 'packages/cli/src/cli-reaper.ts'),
};

/** Builds a package's `dist`. Whatever its manifest depends on stays an import, and the rest is bundled. */
export async function bundle(folder: string, entries: { libraries?: Entries; programs?: Entries }): Promise<void> {
  const { libraries, programs } = entries;
  const { version, dependencies, peerDependencies } = readManifest(folder);
  const imported = ['node:', ...Object.keys({ ...dependencies, ...peerDependencies }).map((name) => `${name}/`)];
  const external = (id: string) => imported.some((start) => `${id}/`.startsWith(start));
  const dir = join(folder, 'dist');
  const files = (ending: string) => ({
    dir,
    entryFileNames: `[name].${ending}`,
    chunkFileNames: `chunk-[hash].${ending}`,
  });
  const code = { external, plugins: [typescript({ STEPCADE_VERSION: JSON.stringify(version) })] };

  rmSync(dir, { recursive: true, force: true });
  await build({ ...code, input: { ...libraries, ...programs } }, [{ ...files('js'), format: 'es' }]);
  if (programs) chmodSync(join(dir, 'cli.js'), 0o755);
  if (!libraries) return;
  await build({ ...code, input: libraries }, [{ ...files('cjs'), format: 'cjs', esModule: true, interop: 'auto' }]);
  await build({ external, plugins: [declarations()], input: libraries }, [
    { ...files('d.ts'), format: 'es' },
    { ...files('d.cts'), format: 'es', plugins: [importsEndingIn('cjs')] },
  ]);
}

async function build(input: InputOptions, outputs: readonly OutputOptions[]): Promise<void> {
  const built = await rollup({
    ...input,
    treeshake: { moduleSideEffects: 'no-external' },
    onwarn({ code, message }) {
      // A game's model and its rules use each other's functions, but not while they load.
      if (code !== 'CIRCULAR_DEPENDENCY') throw new Error(message);
    },
  });
  for (const output of outputs) {
    await built.write({
      ...output,
      generatedCode: 'es2015',
      hoistTransitiveImports: false,
      minifyInternalExports: false,
    });
  }
  await built.close();
}
