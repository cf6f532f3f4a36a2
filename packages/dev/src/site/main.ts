// Builds the site: the manual, the API reference and the arcade. It fails on any gap in the comments or broken link.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { build } from 'vite';
import { root, site } from '../workspace.mjs';
import { arrange } from './arrange';
import { brokenLinksIn } from './links';
import { writeSearchIndex } from './search';
import { createTypeDoc } from './typedoc';
import { undocumentedIn } from './undocumented';

const app = await createTypeDoc();
const project = await app.convert();
assert(project, 'TypeDoc could not read the sources');
app.validate(project);
arrange(project);
await app.generateDocs(project, site);
await writeSearchIndex(site);

await build({
  root: join(root, 'examples/arcade'),
  base: './',
  logLevel: 'warn',
  build: { outDir: join(site, 'arcade'), emptyOutDir: true },
});

for (const problem of [...undocumentedIn(project), ...brokenLinksIn(site)]) app.logger.error(problem);
if (app.logger.hasErrors() || app.logger.hasWarnings()) process.exitCode = 1;
