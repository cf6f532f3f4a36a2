/** Stryker takes a test file that a mutant stops from loading for one that passed. This makes it an error. */
function loadErrors() {
  let state;
  return {
    onInit(vitest) {
      state = vitest.state;
    },
    onTestModuleEnd(module) {
      for (const error of module.errors()) state.errorsSet.add(error);
    },
  };
}

/** Each of thousands of mutants faces only its own package's quick tests, and the quick ones that the games share. */
export const mutationSettings = (name) => ({
  include: [`packages/${name}/src/**/*.test.ts`, 'packages/dev/test/{golden,real-time}.test.ts'],
  exclude: ['**/{laws,limits,twin}.test.ts', '**/bots/**'],
  reporters: [loadErrors()],
});
