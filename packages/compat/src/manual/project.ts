import { mkdirSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Break } from '../break';
import type { Build } from '../builds';
import { runNode } from '../processes';
import { writeFiles } from '../scratch';
import type { Programs } from './programs';

const NODE_TYPES = dirname(createRequire(import.meta.url).resolve('@types/node/package.json'));

/** Makes a user's project, with that build installed as `stepcade`. */
export function createProject(folder: string, build: Build, programs: Programs): void {
  if (Object.keys(programs).length === 0) throw new Error("The release's programs were not found");
  writeFiles(folder, { ...programs, 'package.json': '{ "type": "module" }' });
  mkdirSync(join(folder, 'node_modules', '@types'), { recursive: true });
  symlinkSync(build.folder, join(folder, 'node_modules', 'stepcade'));
  symlinkSync(NODE_TYPES, join(folder, 'node_modules', '@types', 'node'));
}

/** Returns what the program printed. */
export async function runProgram(folder: string, program: string): Promise<string> {
  const { code, stdout, stderr } = await runNode([program], { cwd: folder });
  if (code !== 0 || stderr !== '') throw new Break('A program of the release fails', { program, code, stdout, stderr });
  return stdout;
}
