import { execFileSync } from 'node:child_process';

/** Runs a program to its end, showing what it prints. Throws if it fails. */
export function run(cwd: string, program: string, ...args: string[]): void {
  execFileSync(program, args, { cwd, stdio: 'inherit' });
}

/** Runs a program to its end and returns its standard output. Throws if it fails. */
export function capture(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}
