// Mutation testing: `mutate [PACKAGE...]`. Each package's report goes to .cache/mutation, and a later run reuses it.
import { fileURLToPath } from 'node:url';
import { Stryker } from '@stryker-mutator/core';
import { root } from '../workspace.mjs';

const FLOOR = 85;
const names =
  process.argv.length > 2 ? process.argv.slice(2) : ['core', 'tetromino', 'columns', 'maze', 'fantasy-land'];
const NOT_RULES = [
  '**/*.test.ts',
  '**/*.fixture.ts',
  'bots/**',
  'texts/wizards.ts',
  'worlds/{thistledown,lantern-isles}.ts',
];

process.chdir(root);
for (const name of names) {
  process.env.MUTATING = name; // the test configuration then takes only this package's quick tests
  await new Stryker({
    mutate: [`packages/${name}/src/**/*.ts`, ...NOT_RULES.map((pattern) => `!packages/${name}/src/${pattern}`)],
    plugins: [fileURLToPath(import.meta.resolve('@stryker-mutator/vitest-runner'))],
    testRunner: 'vitest',
    vitest: { configFile: 'packages/harness/vitest.mutation.config.ts', related: false },
    ignorePatterns: ['.cache', 'dist', 'docs', 'examples'],
    tempDirName: '.cache/stryker',
    concurrency: '100%',
    incremental: true,
    incrementalFile: `.cache/mutation/${name}.json`,
    reporters: ['clear-text', 'progress', 'html'],
    clearTextReporter: { reportMutants: false, reportTests: false },
    htmlReporter: { fileName: `.cache/mutation/${name}.html` },
    thresholds: { high: 90, low: FLOOR, break: FLOOR },
  }).runMutationTest();
}
