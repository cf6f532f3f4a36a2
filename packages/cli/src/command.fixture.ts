import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { CLI, runAsChild, runInProcess } from './runners.fixture';

export { CLI };

/**
 * A temporary folder in which to run the built command. It is removed when the test ends.
 * The command runs in the test's process. `child` has the same methods for a test that needs a process of its own:
 * one about exiting, descriptors, code that misbehaves, or locks, such as the one that a door holds until it exits.
 */
export function sandbox({ onTestFinished }, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'stepcade-'));
  const home = join(folder, 'home');
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const box = {
    ...commandsOf(runInProcess, { folder, home }),
    child: commandsOf(runAsChild, { folder, home }),
    onEnd: onTestFinished,
    path: (name) => join(folder, name),
    read: (name) => readFileSync(box.path(name), 'utf8'),
    /** The names in a folder that are not hidden. */
    list: (name) => readdirSync(box.path(name)).filter((file) => !file.startsWith('.')),
    write(name, content) {
      mkdirSync(dirname(box.path(name)), { recursive: true });
      writeFileSync(box.path(name), content);
    },
    /** Starts the command, for a test that has to signal it. */
    start(line, ...more) {
      const env = { ...process.env, STEPCADE_HOME: home };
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
  };
  for (const [name, content] of Object.entries(files)) box.write(name, content);
  return box;
}

function commandsOf(runner, place) {
  /** `line` is split at spaces, and `more` are passed as they are. */
  const feed = (input, line, ...more) => runner({ ...place, input, args: [...line.split(' '), ...more] });
  const run = (line, ...more) => feed('', line, ...more);
  return {
    feed,
    run,
    async output(line, ...more) {
      const { code, stdout, stderr } = await run(line, ...more);
      expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
      return stdout;
    },
    /** Expects one line on standard error that names the cause, and nothing else. */
    async refuses(line, cause) {
      const { code, stdout, stderr } = await run(line);
      expect({ code, stdout, stderr }).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(cause) });
      expect(stderr).toMatch(/^error: [^\n]*\n(\(Did you mean.*\n)?$/);
    },
  };
}
