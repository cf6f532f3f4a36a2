// `npm start`: installs and builds if need be, then runs the command. Set-up talks only on standard error.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isBuilt, root } from './workspace.mjs';

if (!isBuilt() || !existsSync(join(root, 'node_modules'))) {
  const { status } = spawnSync('npm run build', { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

// npm runs scripts in the project's root, but a path on the command line means one from where it was typed.
process.chdir(process.env.INIT_CWD ?? '.');
if (process.argv.length === 2) process.argv.push('tournament', 'tetromino', '--verify');
await import(pathToFileURL(join(root, 'dist', 'cli.js')).href);
