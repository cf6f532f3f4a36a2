import { resolve } from 'node:path';
import { type DryRunResult, DryRunStatus, type TestResult, TestStatus } from '@stryker-mutator/api/test-runner';
import type { Test } from './collect';
import { compile } from './compile';
import { instrument, testId } from './instrument';

async function resultOf(file: string, { name, run }: Test): Promise<TestResult> {
  const id = testId(file, name);
  const start = performance.now();
  const report = () => ({ id, name, fileName: resolve(file), timeSpentMs: performance.now() - start });
  instrument.currentTestId = id;
  try {
    await run();
    return { ...report(), status: TestStatus.Success };
  } catch (error) {
    return { ...report(), status: TestStatus.Failed, failureMessage: String(error) };
  } finally {
    instrument.currentTestId = undefined;
  }
}

/** Runs every test with no mutant, and finds which tests reach which mutants. */
export async function dryRun(files: readonly string[]): Promise<DryRunResult> {
  const tests: TestResult[] = [];
  for (const file of files) {
    const load = await compile(file, { coverage: true });
    for (const test of load()) tests.push(await resultOf(file, test));
  }
  return { status: DryRunStatus.Complete, tests, mutantCoverage: instrument.mutantCoverage };
}
