import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { isBuilt, root } from '../../../dev/src/workspace.mjs';

export function setup(): void {
  if (!isBuilt()) execSync('npm run --silent build', { cwd: join(root, 'packages/dev'), stdio: 'inherit' });
}
