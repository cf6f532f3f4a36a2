import { type MutantRunOptions, type MutantRunResult, MutantRunStatus } from '@stryker-mutator/api/test-runner';
import { type Test, testId } from './collect';
import { compile, type Load } from './compile';
import { cpuMs, OutOfTime, QUICK_MS, withinCpuLimit } from './cpu-limit';
import { instrument, withSwitches } from './instrument';

interface Candidate {
  readonly id: string;
  readonly load: Load;
  /** Its place among the tests of its file. */
  readonly index: number;
}

const isOverHitLimit = () => (instrument.hitCount ?? 0) > (instrument.hitLimit ?? Infinity);

/** Throws if the mutant stops the test's file from loading. Otherwise returns why the test failed, if it did. */
async function failureOf({ load, index }: Candidate, loaded: Map<Load, Test[]>): Promise<string | undefined> {
  const reload = () =>
    loaded.set(
      load,
      withinCpuLimit(() => load(instrument.activeMutant)),
    );
  if (!loaded.has(load)) reload();
  try {
    await withinCpuLimit(() => loaded.get(load)?.[index]?.run(), reload);
    return undefined;
  } catch (error) {
    if (error instanceof OutOfTime) throw error;
    return String(error);
  }
}

async function quickestFirst(files: readonly string[]): Promise<Candidate[]> {
  const timed: (Candidate & { readonly ms: number })[] = [];
  for (const file of files) {
    const load = await compile(file, withSwitches);
    for (const [index, { name, run }] of load().entries()) {
      const start = cpuMs();
      await run();
      timed.push({ id: testId(file, name), load, index, ms: cpuMs() - start });
    }
  }
  return timed.filter(({ ms }) => ms <= QUICK_MS).sort((a, b) => a.ms - b.ms);
}

/** Returns a function that tries a mutant on the tests that reach it, until one fails. */
export async function prepareMutantRuns(files: readonly string[]) {
  // The last test to kill goes first, since the next mutant is usually on the same line or the next.
  const candidates = await quickestFirst(files);

  async function firstKill(testFilter?: readonly string[]): Promise<MutantRunResult> {
    const reaching = testFilter && new Set(testFilter);
    const tests = candidates.filter(({ id }) => reaching?.has(id) ?? true);
    const loaded = new Map<Load, Test[]>();
    for (const [passed, test] of tests.entries()) {
      const failureMessage = await failureOf(test, loaded);
      if (failureMessage === undefined) continue;
      candidates.unshift(...candidates.splice(candidates.indexOf(test), 1));
      if (isOverHitLimit()) return { status: MutantRunStatus.Timeout, reason: failureMessage };
      return { status: MutantRunStatus.Killed, failureMessage, killedBy: [test.id], nrOfTests: passed + 1 };
    }
    return { status: MutantRunStatus.Survived, nrOfTests: tests.length };
  }

  return async ({ activeMutant, hitLimit, testFilter }: MutantRunOptions): Promise<MutantRunResult> => {
    Object.assign(instrument, { activeMutant: activeMutant.id, hitLimit, hitCount: 0 });
    try {
      return await firstKill(testFilter);
    } catch (error) {
      if (error instanceof OutOfTime) return { status: MutantRunStatus.Timeout, reason: error.message };
      return { status: MutantRunStatus.Error, errorMessage: String(error) };
    }
  };
}
