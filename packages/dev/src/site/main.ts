// Builds the manual and the API reference, with the settings in typedoc.json and an entry for each subpath.
import { join } from 'node:path';
import { run } from '../run';
import { root, sourceOf, subpaths } from '../workspace.mjs';

run(join(root, 'packages', 'dev'), 'typedoc', ...subpaths.map(sourceOf));
