// pnpm links the command into the packages that use it before anything is built, and warns if the file is not there.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buildStamp, root } from '../workspace.mjs';

const command = join(root, 'dist', 'cli.js');

if (!existsSync(command)) {
  rmSync(buildStamp, { force: true });
  mkdirSync(dirname(command), { recursive: true });
  writeFileSync(command, "#!/usr/bin/env node\nthrow new Error('Stepcade is not built yet: run npm run build');\n");
}
