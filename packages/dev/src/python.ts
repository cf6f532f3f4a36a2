// A Python with Gymnasium, for the checks and the benchmark. It goes into a cache folder when it is first needed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './run';
import { root } from './workspace.mjs';

const PACKAGES = ['gymnasium==1.3.0', 'mypy==1.20.0', 'ruff==0.16.9'];

/** From conda-forge if micromamba is there, and otherwise from PyPI. Returns the program's path. */
export function installPython(): string {
  const folder = join(root, '.cache', 'python');
  const python = join(folder, 'bin', 'python');
  const stamp = join(folder, '.installed');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === PACKAGES.join()) return python;
  rmSync(folder, { recursive: true, force: true });
  if (spawnSync('micromamba', ['--version']).status === 0) {
    run(root, 'micromamba', 'create', '-q', '-y', '-p', folder, '-c', 'conda-forge', 'python=3.10', ...PACKAGES);
  } else {
    run(root, 'python3', '-m', 'venv', folder);
    run(root, python, '-m', 'pip', 'install', '-q', ...PACKAGES);
  }
  writeFileSync(stamp, PACKAGES.join());
  return python;
}
