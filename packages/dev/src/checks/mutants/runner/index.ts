// A test runner for Stryker that keeps one process and its compiled tests. Starting a Vitest worker takes most of a
// second, and the test that kills a mutant usually takes a millisecond.
import type { StrykerOptions } from '@stryker-mutator/api/core';
import { commonTokens, declareFactoryPlugin, PluginKind, tokens } from '@stryker-mutator/api/plugin';
import type { TestRunner } from '@stryker-mutator/api/test-runner';
import { compile } from './compile';
import { dryRun } from './dry-run';
import { prepareExpect } from './matchers';
import { prepareMutantRuns } from './mutant-run';

const SETUP_FILE = 'packages/harness/src/vitest/setup.ts';

function createRunner(options: StrykerOptions): TestRunner {
  const { testFiles } = options.inProcess as { testFiles: string[] };
  let prepared: ReturnType<typeof prepareMutantRuns> | undefined;
  return {
    capabilities: () => ({ reloadEnvironment: true }),
    async init() {
      prepareExpect();
      process.env.MUTATING = 'true';
      const setUp = await compile(SETUP_FILE);
      setUp();
    },
    dryRun: () => dryRun(testFiles),
    async mutantRun(mutant) {
      prepared ??= prepareMutantRuns(testFiles);
      const tryMutant = await prepared;
      return tryMutant(mutant);
    },
  };
}
createRunner.inject = tokens(commonTokens.options);

export const strykerPlugins = [declareFactoryPlugin(PluginKind.TestRunner, 'in-process', createRunner)];

export const strykerValidationSchema = { properties: { inProcess: { type: 'object' } } };
