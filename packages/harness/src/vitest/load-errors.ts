import type { Reporter, Vitest } from 'vitest/node';

/** Stryker takes a test file that a mutant stops from loading for one that passed. This makes it an error. */
export function loadErrors(): Reporter {
  let state: Vitest['state'];
  return {
    onInit(vitest) {
      state = vitest.state;
    },
    onTestModuleEnd(module) {
      for (const error of module.errors()) state.errorsSet.add(error);
    },
  };
}
