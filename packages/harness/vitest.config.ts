import { defaultExclude, defineConfig } from 'vitest/config';
import { publicPackages, root } from '../dev/src/workspace.mjs';
import { project } from './src/vitest/project.ts';

const ALL_TESTS = ['packages/*/{src,test}/**/*.test.ts'];

/** These run what ships. The build is brought up to date only when one of them is to run. */
const TESTS_OF_THE_BUILD = [
  'packages/{bench,cli}/{src,test}/**/*.test.ts',
  'packages/dev/test/{docs,examples,exports,pictures}.test.ts',
];

/** These need the last release, and run with the check against it. */
const TESTS_OF_CI = ['packages/compat/**'];

export default defineConfig(({ mode }) => {
  // Vitest leaves test files out of coverage, and would leave out whatever was bundled into them.
  const bundled = mode !== 'coverage';
  return {
    root,
    cacheDir: '.cache/vite',
    test: {
      projects: [
        project(
          { name: 'source', include: ALL_TESTS, exclude: [...defaultExclude, ...TESTS_OF_THE_BUILD, ...TESTS_OF_CI] },
          { bundled },
        ),
        project(
          { name: 'build', include: TESTS_OF_THE_BUILD, globalSetup: 'packages/harness/src/vitest/build-first.ts' },
          { bundled },
        ),
      ],
      // Otherwise a snapshot that is missing is written, and its test passes. `-u` still writes them.
      update: 'none',
      coverage: {
        enabled: mode === 'coverage',
        include: publicPackages.map(({ name }) => `packages/${name}/src/**/*.ts`),
        exclude: ['**/*.test.ts', '**/*.fixture.ts'],
      },
    },
  };
});
