import { availableParallelism } from 'node:os';
import type { TestUserConfig, ViteUserConfig } from 'vitest/config';
import { root } from '../../../dev/src/workspace.mjs';
import { bundleTests, WRITTEN_BUNDLES } from './bundle-tests.ts';
import { workspaceSources } from './workspace-sources.ts';

/** The settings that every run of tests shares, with `own` added. */
export function project(own: TestUserConfig, { bundled = true } = {}): ViteUserConfig {
  return {
    root,
    cacheDir: '.cache/vite',
    plugins: bundled ? [workspaceSources, bundleTests] : [workspaceSources],
    test: {
      server: { deps: { external: [/\/dist\//, WRITTEN_BUNDLES] } },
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
