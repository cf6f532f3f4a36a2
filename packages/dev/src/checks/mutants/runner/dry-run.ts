import { resolve } from 'node:path';
import type { MutantCoverage } from '@stryker-mutator/api/core';
import { type DryRunResult, DryRunStatus, type TestResult, TestStatus } from '@stryker-mutator/api/test-runner';
import { type Test, testId } from './collect';
import { compile } from './compile';
import { drainHits, withCounters } from './instrument';

async function resultOf(file: string, { name, run }: Test): Promise<TestResult> {
  const start = performance.now();
  const report = () => ({
    id: testId(file, name),
    name,
    fileName: resolve(file),
    timeSpentMs: performance.now() - start,
  });
  try {
    await run();
    return { ...report(), status: TestStatus.Success };
  } catch (error) {
    return { ...report(), status: TestStatus.Failed, failureMessage: String(error) };
  }
}

/** Runs every test with no mutant, and finds which tests reach which mutants. */
export async function dryRun(files: readonly string[]): Promise<DryRunResult> {
  const tests: TestResult[] = [];
  const mutantCoverage: MutantCoverage = { static: {}, perTest: {} };
  for (const file of files) {
    const load = await compile(file, withCounters);
    const declared = load();
    drainHits(mutantCoverage.static);
    for (const test of declared) {
      const result = await resultOf(file, test);
      tests.push(result);
      mutantCoverage.perTest[result.id] = drainHits();
    }
  }
  return { status: DryRunStatus.Complete, tests, mutantCoverage };
}
