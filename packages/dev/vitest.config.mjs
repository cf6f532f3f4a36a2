import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { mutationSettings } from './src/mutation-settings.mjs';
import { root, sourceOf, subpaths } from './src/workspace.mjs';

const builtOf = (subpath) => join(root, 'dist', `${subpath.replace('/', '-')}.js`);
const alias = (subpath, file) => ({ find: new RegExp(`^@stepcade/${subpath}$`), replacement: file });

// `@stepcade/NAME` is the build: it is what ships, and Node runs it ten times faster than vitest runs sources.
// With `--mode source` it is the source, for watching and coverage.
export default defineConfig(({ mode }) => ({
  root,
  cacheDir: '.cache/vite',
  resolve: {
    alias: [
      ...subpaths.map((subpath) => alias(subpath, mode === 'source' ? sourceOf(subpath) : builtOf(subpath))),
      alias('core/internal', sourceOf('core/internal')),
    ],
  },
  test: {
    include: ['packages/*/{src,test}/**/*.test.ts'],
    server: { deps: { external: [/\/dist\//] } },
    // The engines are pure, so test files can share modules, and the suite starts several times faster.
    isolate: false,
    maxWorkers: '100%',
    setupFiles: ['packages/dev/src/test-setup.mjs'],
    testTimeout: 60_000,
    coverage: { include: ['packages/*/src/**/*.ts'], exclude: ['**/*.fixture.ts'] },
    ...(process.env.MUTATING && mutationSettings(process.env.MUTATING)),
  },
}));
