// Two ways to run the built command. Each gives its exit code and what it printed.
import { execFile } from 'node:child_process';
import { Console } from 'node:console';
import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { vi } from 'vitest';

export const CLI = fileURLToPath(new URL('../../../dist/cli.js', import.meta.url));
const MAIN = new URL('../../../dist/cli-main.js', import.meta.url).href;

export function runAsChild({ args, input, folder, home }) {
  const options = { cwd: folder, maxBuffer: 2 ** 28, env: { ...process.env, STEPCADE_HOME: home } };
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [CLI, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? error?.signal ?? 0, stdout, stderr }),
    );
    child.stdin.on('error', () => {}).end(input);
  });
}

let latest = Promise.resolve();

/** This spares the command's start-up. A process has one working folder and one output, so runs take turns. */
export function runInProcess(run) {
  const result = latest.then(() => runAlone(run));
  latest = result.catch(() => {});
  return result;
}

async function runAlone({ args, input, folder, home }) {
  const { main } = await import(MAIN);
  const chunks = { stdout: [], stderr: [] };
  let exitCode = null;
  const capture = (stream) =>
    vi.spyOn(process[stream], 'write').mockImplementation((chunk) => {
      if (exitCode === null) chunks[stream].push(Buffer.from(chunk));
      return true;
    });
  const spies = [
    capture('stdout'),
    capture('stderr'),
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)], { objectMode: false })),
    vi.spyOn(process, 'exit').mockImplementation((code) => {
      exitCode ??= code ?? process.exitCode ?? 0;
      throw new Error('The command has exited');
    }),
  ];
  const ownFolder = process.cwd();
  vi.stubGlobal('console', new Console(process.stderr));
  vi.stubEnv('STEPCADE_HOME', home);
  process.chdir(folder);
  try {
    await main(args);
    const [stdout, stderr] = [chunks.stdout, chunks.stderr].map((list) => Buffer.concat(list).toString());
    return { code: exitCode ?? process.exitCode ?? 0, stdout, stderr };
  } finally {
    process.chdir(ownFolder);
    process.exitCode = undefined;
    vi.unstubAllEnvs();
    vi.unstubAllGlobals();
    for (const spy of spies) spy.mockRestore();
  }
}
