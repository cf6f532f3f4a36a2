import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from '../run';

/** Calls `use` with a temporary folder that holds what an install of the tarball would. */
export function withUnpacked(tarball: string, use: (folder: string) => void): void {
  const folder = mkdtempSync(join(tmpdir(), 'stepcade-unpacked-'));
  try {
    run(folder, 'tar', '-xzf', tarball);
    use(join(folder, 'package'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
