// Child processes that cannot outlive the command, even if it is killed.
import { type ChildProcess, type StdioOptions, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export interface Children {
  /** Starts a program with no shell, and rejects if the system cannot. */
  start(words: readonly string[], stdio: StdioOptions): Promise<ChildProcess>;
  /** Ends any that are left. */
  close(): Promise<void>;
}

/** The command line of one of the command's own helper programs. */
export const ownProgram = (name: string): string[] => [
  process.execPath,
  fileURLToPath(new URL(`./${name}.js`, import.meta.url)),
];

export function openChildren(): Children {
  const [node, script] = ownProgram('cli-reaper');
  const reaper = spawn(node, [script], { detached: true, windowsHide: true, stdio: ['pipe', 'ignore', 'ignore'] });
  const reaped = once(reaper, 'close').catch(() => {});
  reaper.stdin.on('error', () => {});

  return {
    async start([program, ...args], stdio) {
      // In a group of its own, it does not get the terminal's Ctrl-C, which would look like a forfeit.
      const child = spawn(program, args, { detached: HAS_GROUPS, windowsHide: true, stdio });
      const { pid } = child;
      if (pid !== undefined) {
        reaper.stdin.write(`+${pid}\n`);
        child.once('exit', () => {
          if (HAS_GROUPS) killTree(pid);
          reaper.stdin.write(`-${pid}\n`);
        });
      }
      await once(child, 'spawn');
      return child;
    },
    async close() {
      reaper.stdin.end();
      await reaped;
    },
  };
}

/** Whether a program can be made the leader of a process group, which can then be ended as one. */
const HAS_GROUPS = process.platform !== 'win32';

/** Ends a program, and whatever it has started. */
export function killTree(pid: number): void {
  if (!HAS_GROUPS) {
    spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f'], { windowsHide: true });
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // All of them have ended already.
  }
}
