import { availableParallelism } from 'node:os';
import type { TestUserConfig, ViteUserConfig } from 'vitest/config';
import { root } from '../../../dev/src/workspace.mjs';
import { COMPILED_FILES, compileTests } from './compile-tests.ts';
import { workspaceSources } from './workspace-sources.ts';

/** The settings that every run of tests shares, with `own` added. */
export function project(own: TestUserConfig, { compiled = true } = {}): ViteUserConfig {
  return {
    root,
    cacheDir: '.cache/vite',
    plugins: compiled ? [workspaceSources, compileTests] : [workspaceSources],
    test: {
      server: { deps: { external: [/\/dist\//, COMPILED_FILES] } },
      // The engines are pure, so test files can share a process, and the suite starts several times faster.
      isolate: false,
      // One more than the cores, since the tests of the command spend some of their time waiting.
      maxWorkers: availableParallelism() + 1,
      setupFiles: ['packages/harness/src/vitest/setup.ts'],
      testTimeout: 120_000,
      ...own,
    },
  };
}
