import { createRequire } from 'node:module';
import { runNode } from '../processes';

const COMPILER = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const STRICT = ['--strict', '--skipLibCheck', '--target', 'es2022', '--module', 'nodenext', '--types', 'node'];

/** Compiles, and returns the first line of each error. A compiler that fails and names none has not done its work. */
export async function typeErrors(folder: string, args: readonly string[], compiler = COMPILER): Promise<string[]> {
  const { code, stdout, stderr } = await runNode([compiler, ...STRICT, ...args], { cwd: folder });
  const errors = stdout.match(/^\S+\(\d+,\d+\): error TS.*/gm) ?? [];
  if (code !== 0 && errors.length === 0) throw new Error(`The compiler failed (${code}):\n${stdout}${stderr}`);
  return errors;
}
