import { join } from 'node:path';
import { root, sourceOf, subpaths } from './src/workspace.mjs';

export default {
  name: 'Stepcade',
  entryPoints: subpaths.map(sourceOf),
  tsconfig: 'tsconfig.docs.json',
  readme: join(root, 'README.md'),
  projectDocuments: [join(root, 'docs/**/*.md')],
  out: join(root, 'docs/site'),
  disableSources: true,
  excludeExternals: true,
  treatWarningsAsErrors: true,
  validation: { notDocumented: true, notExported: true, invalidLink: true },
  requiredToBeDocumented: ['Module', 'Variable', 'Function', 'Class', 'Interface', 'TypeAlias', 'Method'],
};
