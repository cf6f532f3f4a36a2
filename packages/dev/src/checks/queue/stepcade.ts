import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../../workspace.mjs';
import { folder, type Running, start } from '../processes';

/** Starts the built command. `line` is split at spaces, and `more` are passed as they are. */
export const stepcade = (line: string, ...more: string[]): Running =>
  start(process.execPath, [join(root, 'dist/cli.js'), ...line.split(' '), ...more]);

/** Starts a worker with one thread, and waits until it serves. */
export async function startWorker(line: string, ...more: string[]): Promise<Running> {
  const worker = stepcade(`worker --jobs 1 ${line}`, ...more);
  await worker.says('stderr', /Serving/);
  return worker;
}

export function writeFiles(files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

export const TWO_MINUTES = { timeout: 120_000 };
