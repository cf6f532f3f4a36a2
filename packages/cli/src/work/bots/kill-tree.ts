import { spawnSync } from 'node:child_process';

/** Whether a program can be made the leader of a process group, which can then be ended as one. */
export const HAS_GROUPS = process.platform !== 'win32';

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
