import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';

const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc');

/** Runs the compiler, and throws with all that it printed unless it ran to its end and found nothing. */
export function checkTypes(cwd: string, ...args: string[]): void {
  const options = { cwd, encoding: 'utf8', maxBuffer: Infinity } as const;
  const { error, status, signal, stdout, stderr } = spawnSync(process.execPath, [TSC, '--noEmit', ...args], options);
  if (error) throw error;
  if (status !== 0) throw new Error(`The compiler ended with ${status ?? signal} in ${cwd}:\n${stdout}${stderr}`);
}
