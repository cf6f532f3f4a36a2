import { fileURLToPath } from 'node:url';
import type { Stryker } from '@stryker-mutator/core';

type Settings = ConstructorParameters<typeof Stryker>[0];

/** The percentage of its mutants that a package's tests must kill. */
const FLOOR = 85;

const NOT_RULES = [
  '**/*.test.ts',
  '**/*.fixture.ts',
  '**/bots/**',
  '**/texts/wizards.ts',
  '**/worlds/{thistledown,lantern-isles}.ts',
];

/** Stryker's settings for a package. Its report goes to .cache/mutation, and a later run reuses it. */
export function settingsFor(name: string): Settings {
  const sources = `packages/${name}/src`;
  return {
    mutate: [`${sources}/**/*.ts`, ...NOT_RULES.map((pattern) => `!${sources}/${pattern}`)],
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
  };
}
