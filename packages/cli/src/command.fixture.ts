import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';

export const CLI = fileURLToPath(new URL('../../../dist/cli.js', import.meta.url));

/** A temporary folder in which to run the built command. It is removed when the test ends. */
export function sandbox({ onTestFinished }, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'stepcade-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const box = {
    onEnd: onTestFinished,
    path: (name) => join(folder, name),
    read: (name) => readFileSync(box.path(name), 'utf8'),
    write(name, content) {
      mkdirSync(dirname(box.path(name)), { recursive: true });
      writeFileSync(box.path(name), content);
    },
    /** `line` is split at spaces, and `more` are passed as they are. */
    run: (line, ...more) => box.feed('', line, ...more),
    feed: (input, line, ...more) =>
      new Promise((resolve) => {
        const options = { cwd: folder, maxBuffer: 2 ** 28, env: { ...process.env, STEPCADE_HOME: box.path('home') } };
        const child = execFile(process.execPath, [CLI, ...line.split(' '), ...more], options, (error, stdout, stderr) =>
          resolve({ code: error?.code ?? error?.signal ?? 0, stdout, stderr }),
        );
        child.stdin.on('error', () => {}).end(input);
      }),
    /** Starts the command, for a test that has to signal it. */
    start(line, ...more) {
      const env = { ...process.env, STEPCADE_HOME: box.path('home') };
      const child = spawn(process.execPath, [CLI, ...line.split(' '), ...more], { cwd: folder, env });
      onTestFinished(() => child.kill('SIGKILL'));
      const printed = { stdout: '', stderr: '' };
      for (const stream of ['stdout', 'stderr']) {
        child[stream].on('data', (text) => {
          printed[stream] += text;
        });
      }
      const ended = once(child, 'close').then(([code, signal]) => ({ code: code ?? signal, ...printed }));
      return { kill: (signal) => child.kill(signal), ended };
    },
    async output(line, ...more) {
      const { code, stdout, stderr } = await box.run(line, ...more);
      expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
      return stdout;
    },
    /** Expects one line on standard error that names the cause, and nothing else. */
    async refuses(line, cause) {
      const { code, stdout, stderr } = await box.run(line);
      expect({ code, stdout, stderr }).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(cause) });
      expect(stderr).toMatch(/^error: [^\n]*\n(\(Did you mean.*\n)?$/);
    },
  };
  for (const [name, content] of Object.entries(files)) box.write(name, content);
  return box;
}
