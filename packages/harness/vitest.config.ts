import { defaultExclude, defineConfig } from 'vitest/config';
import { publicPackages, root } from '../dev/src/workspace.mjs';
import { project } from './src/vitest/project.ts';

const ALL_TESTS = ['packages/*/{src,test}/**/*.test.ts'];

/** These run what ships. The build is brought up to date only when one of them is to run. */
const TESTS_OF_THE_BUILD = [
  'packages/{bench,cli}/{src,test}/**/*.test.ts',
  'packages/dev/test/{card-laws,card-room,docs,examples,exports,pictures}.test.ts',
];

/** These make inputs as large as the default limits, which takes most of a minute. `test:limits` runs them. */
const TESTS_OF_THE_LIMITS = ['packages/{bench,core}/src/limits.test.ts'];

const globalSetup = 'packages/harness/src/vitest/build-first.ts';

// Node reads every certificate in this file as it starts, which the tests have it do a hundred times. None uses TLS.
delete process.env.NODE_EXTRA_CA_CERTS;

export default defineConfig(({ mode }) => {
  if (mode === 'limits') return project({ include: TESTS_OF_THE_LIMITS, globalSetup });
  // Each of thousands of mutants faces only its own package's quick tests, the golden files, and the tests of its
  // costs and its tasks, which other packages hold.
  const { MUTATING } = process.env;
  if (MUTATING) {
    const include = [
      `packages/${MUTATING}/src/**/*.test.ts`,
      'packages/harness/src/{cost,golden/golden,golden/answers/rules}.test.ts',
      'packages/learn/src/env.test.ts',
    ];
    return project({ include, exclude: ['**/bots/**', '**/{laws,limits}.test.ts'] }, { compiled: false });
  }
  // Coverage counts only the files that Vitest loads itself.
  const compiled = mode !== 'coverage';
  return {
    root,
    cacheDir: '.cache/vite',
    test: {
      projects: [
        project(
          {
            name: 'source',
            include: ALL_TESTS,
            exclude: [...defaultExclude, ...TESTS_OF_THE_BUILD, ...TESTS_OF_THE_LIMITS],
          },
          { compiled },
        ),
        project(
          {
            name: 'build',
            include: TESTS_OF_THE_BUILD,
            exclude: [...defaultExclude, ...TESTS_OF_THE_LIMITS],
            globalSetup,
          },
          { compiled },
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
