import { execFileSync } from 'node:child_process';

/** Runs a program to its end, showing what it prints. Throws if it fails. */
export function run(cwd, program, ...args) {
  execFileSync(program, args, { cwd, stdio: 'inherit' });
}

/** Runs a program to its end and returns its standard output. Throws if it fails. */
export function capture(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}
