// Each of thousands of mutants faces only its own package's quick tests, and the quick ones that the games share.
import { loadErrors } from './src/vitest/load-errors.ts';
import { project } from './src/vitest/project.ts';

export default project(
  {
    include: [
      `packages/${process.env.MUTATING}/src/**/*.test.ts`,
      'packages/golden/src/golden.test.ts',
      'packages/harness/src/real-time.test.ts',
    ],
    exclude: ['**/{laws,limits,twin}.test.ts', '**/bots/**'],
    reporters: [loadErrors()],
  },
  { written: false }, // a mutant in a module's top level needs that module to be loaded again
);
