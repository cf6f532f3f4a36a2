import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Options } from 'tsup';
import { readManifest, root } from '../workspace.mjs';
import { pureModules } from './pure-modules';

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
  const outDir = join(folder, 'dist');
  const common: Options = {
    outDir,
    config: false,
    silent: true,
    splitting: true,
    esbuildPlugins: [pureModules],
    target: 'es2022',
    removeNodeProtocol: false,
    tsconfig: join(root, 'tsconfig.base.json'),
    external: Object.keys({ ...dependencies, ...peerDependencies }),
    define: { STEPCADE_VERSION: JSON.stringify(version) },
  };
  rmSync(outDir, { recursive: true, force: true });
  process.chdir(folder); // tsup reads the manifest of the working folder
  await build({ ...common, entry: { ...libraries, ...programs }, format: 'esm' });
  if (!libraries) return;
  await build({ ...common, entry: libraries, format: 'cjs' });
  await build({ ...common, entry: libraries, format: ['esm', 'cjs'], dts: { only: true } });
}
