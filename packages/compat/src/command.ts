import { join } from 'node:path';
import { Break } from './break';
import type { Build } from './builds';
import { runNode } from './processes';

/** Takes arguments that are split at spaces, and returns what the command printed. */
export type Command = (line: string, input?: string) => Promise<string>;

/** A world's days go by the local date, so the command runs where it is now about noon. */
const MIDDAY_ZONE = `Etc/GMT${(new Date().getUTCHours() - 12).toLocaleString('en', { signDisplay: 'always' })}`;

/** A build's `stepcade` command, run in a folder that also holds its STEPCADE_HOME. */
export function commandOf(build: Build, folder: string): Command {
  const program = join(build.folder, 'dist', 'cli.js');
  const env = { STEPCADE_HOME: join(folder, 'home'), TZ: MIDDAY_ZONE };
  return async (line, input) => {
    const { code, stdout, stderr } = await runNode([program, ...line.split(' ')], { cwd: folder, env, input });
    if (code !== 0) throw new Break('A command fails', { program, arguments: line, code, stdout, stderr });
    return stdout;
  };
}

export function requirePrinted(output: string, texts: readonly string[], problem: string): void {
  const missing = texts.filter((text) => !output.includes(text));
  if (missing.length > 0) throw new Break(problem, { missing, output });
}
