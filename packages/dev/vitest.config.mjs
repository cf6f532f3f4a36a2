import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { root, sourceOf, subpaths } from './src/workspace.mjs';

const builtOf = (subpath) => join(root, 'dist', `${subpath.replace('/', '-')}.js`);
const alias = (subpath, file) => ({ find: new RegExp(`^@stepcade/${subpath}$`), replacement: file });

// Each of thousands of mutants faces only its own package's tests and the golden files, less the slow tests.
const { MUTATING } = process.env;
const files = MUTATING
  ? {
      include: [`packages/${MUTATING}/src/**/*.test.ts`, 'packages/dev/test/golden.test.ts'],
      exclude: ['**/{laws,limits}.test.ts', '**/bots/**'],
    }
  : { include: ['packages/*/{src,test}/**/*.test.ts'] };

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
    ...files,
    server: { deps: { external: [/\/dist\//] } },
    // The engines are pure, so test files can share modules, and the suite starts several times faster.
    isolate: false,
    maxWorkers: '100%',
    setupFiles: ['packages/dev/src/test-setup.mjs'],
    testTimeout: 60_000,
    coverage: { include: ['packages/*/src/**/*.ts'], exclude: ['**/*.fixture.ts'] },
  },
}));
