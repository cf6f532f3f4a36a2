import type { Plugin } from 'vitest/config';
import { sourceOf } from '../../../dev/src/workspace.mjs';

const SCOPE = '@stepcade/';

/** Resolves `@stepcade/NAME` to its source, by the paths in `tsconfig.base.json`. */
export const workspaceSources: Plugin = {
  name: 'workspace-sources',
  enforce: 'pre',
  resolveId: (name) => (name.startsWith(SCOPE) ? sourceOf(name.slice(SCOPE.length)) : undefined),
};
