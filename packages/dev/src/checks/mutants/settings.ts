import { fileURLToPath } from 'node:url';
import type { Stryker } from '@stryker-mutator/core';
import { quickTests } from './scope';

type Settings = ConstructorParameters<typeof Stryker>[0];

/** The percentage of its mutants that a package's tests must kill. */
const FLOOR = 90;

/** Stryker's limit is on the clock, which a busy machine runs down. It only backs up the runner's limit on CPU time. */
const TIME_LIMIT_MINUTES = 20;

const LOADING_TYPESCRIPT = ['--import', import.meta.resolve('tsx')];

/** Stryker's settings for a package. Its report goes to .cache/mutation, and a later run reuses it. */
export function settingsFor(name: string, report: string): Settings {
  return {
    plugins: [fileURLToPath(new URL('./runner/index.ts', import.meta.url))],
    testRunner: 'in-process',
    testRunnerNodeArgs: LOADING_TYPESCRIPT,
    checkerNodeArgs: LOADING_TYPESCRIPT,
    inProcess: { testFiles: quickTests(name) },
    ignorePatterns: ['.cache', 'dist', 'docs', 'examples', 'packages/{bench,cli,dev}'],
    tempDirName: '.cache/stryker',
    disableTypeChecks: false,
    timeoutMS: TIME_LIMIT_MINUTES * 60_000,
    dryRunTimeoutMinutes: TIME_LIMIT_MINUTES,
    incremental: true,
    incrementalFile: `.cache/mutation/${report}.json`,
    reporters: ['clear-text', 'progress', 'html'],
    clearTextReporter: { reportMutants: false, reportTests: false },
    htmlReporter: { fileName: `.cache/mutation/${report}.html` },
    thresholds: { high: FLOOR, low: FLOOR, break: FLOOR },
  };
}
