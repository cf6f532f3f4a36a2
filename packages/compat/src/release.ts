import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../dev/src/workspace.mjs';

export const LAST_RELEASE = 'bf5ae6e97beca35a0197d3ce5e1d4e3544a96844';

const PNPM = ['-y', 'pnpm@10.34.9'];

/** Returns the folder in which a commit is built, with the dependencies that its own lockfile names. */
export function buildRelease(commit: string): string {
  const folder = join(root, '.cache', 'releases', commit);
  // Written last, so that an interrupted build does not pass for a whole one.
  const stamp = join(folder, '.built');
  if (existsSync(stamp)) return folder;

  requireCommit(commit);
  console.log(`Building the release at ${commit}`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const archive = execFileSync('git', ['archive', commit], { cwd: root, maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { cwd: folder, input: archive });
  const inFolder = { cwd: folder, stdio: 'inherit' } as const;
  execFileSync('npx', [...PNPM, 'install', '--frozen-lockfile', '--ignore-scripts', '--filter', 'stepcade'], inFolder);
  execFileSync('npm', ['run', 'prepare'], inFolder);
  writeFileSync(stamp, '');
  return folder;
}

function requireCommit(commit: string): void {
  const { status, error } = spawnSync('git', ['cat-file', '-e', `${commit}^{commit}`], { cwd: root });
  if (error) throw error;
  if (status === 0) return;
  throw new Error(`This clone lacks the release's commit ${commit}. If it is shallow, run: git fetch --unshallow`);
}
