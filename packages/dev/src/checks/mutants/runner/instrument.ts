// Stryker puts calls in every expression, which slow the rules many times over. These put plain operators in their place.
import type { CoverageData, InstrumenterContext } from '@stryker-mutator/api/core';

const COVERAGE_CALL = /\bstryCov_\w+\(((?:"\d+"(?:, )?)+)\)/g;
const SWITCH_CALL = /\bstryMutAct_\w+\("(\d+)"\)/g;

/** The global through which Stryker's code is told the active mutant, and counts how often that is reached. */
export const instrument: InstrumenterContext = {};
Object.assign(globalThis, { __stryker__: instrument });

/** How often each mutant has been reached, by its id. */
export const hits = new Uint32Array(2 ** 16);

/** Code that counts in `hits`. */
export const withCounters = (code: string): string =>
  code
    .replace(COVERAGE_CALL, (_call, ids: string) => `(${ids.replace(/"(\d+)"/g, 'mutantHits[$1]++')})`)
    .replace(SWITCH_CALL, 'false');

/** Code that asks Stryker only about the active mutant. */
export const withSwitches = (code: string): string =>
  code.replace(COVERAGE_CALL, '0').replace(SWITCH_CALL, '(activeMutant === $1 && $&)');

/** Moves the counts out of `hits`. */
export function drainHits(into: CoverageData = {}): CoverageData {
  for (let id = 0; id < hits.length; id++) if (hits[id] > 0) into[id] = (into[id] ?? 0) + hits[id];
  hits.fill(0);
  return into;
}
