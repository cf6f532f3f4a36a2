// Mutation testing of the rules: `mutate [PACKAGE...]`. The reports go to .cache/mutation, and a later run reuses them.
import { Stryker } from '@stryker-mutator/core';
import { root } from '../workspace.mjs';

const CORE_AND_RULES = ['core', 'tetromino', 'columns', 'maze', 'fantasy-land'];

/** The percentage of its mutants that a package's tests must kill. */
const FLOOR = 90;

const named = process.argv.slice(2);
process.chdir(root);
for (const name of named.length > 0 ? named : CORE_AND_RULES) {
  process.env.MUTATING = name;
  await new Stryker({
    mutate: [`packages/${name}/src/**/*.ts`, '!**/*.{test,fixture,types}.ts', '!**/{bots,texts}/**'],
    plugins: [import.meta.resolve('@stryker-mutator/vitest-runner')],
    testRunner: 'vitest',
    vitest: { configFile: 'packages/harness/vitest.config.ts', related: false },
    ignoreStatic: true,
    ignorePatterns: ['.cache', 'dist', 'docs', 'examples'],
    tempDirName: '.cache/stryker',
    disableTypeChecks: false,
    incremental: true,
    incrementalFile: `.cache/mutation/${name}.json`,
    reporters: ['progress', 'html'],
    htmlReporter: { fileName: `.cache/mutation/${name}.html` },
    thresholds: { high: FLOOR, low: FLOOR, break: FLOOR },
  }).runMutationTest();
}
