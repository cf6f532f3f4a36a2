// A real pseudo-terminal, from a tmux server of the check's own.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { capture } from '../../run';
import { root } from '../../workspace.mjs';

const MOST_LOOKS = 300;
const MS_BETWEEN_LOOKS = 50;

export const CLI = join(root, 'dist/cli.js');

/** Where the command runs and keeps its files. */
export const home = mkdtempSync(join(tmpdir(), 'stepcade-terminal-'));

const tmux = (...args: string[]) => capture(home, 'tmux', '-S', join(home, 'tmux'), '-f', '/dev/null', ...args);
const flag = (name: string) => tmux('display', '-p', `#{${name}}`).trim();

export function openTerminal(): void {
  tmux('new-session', '-d', '-x', '80', '-y', '24');
}

export function closeTerminal(): void {
  tmux('kill-server');
  rmSync(home, { recursive: true });
}

/** Runs the command in a new window, whose shell then says whether the terminal's settings are as they were. Returns the window. */
export function start(args: string, cli = CLI): string {
  const script = [
    'before=$(stty -g) || exit',
    `STEPCADE_HOME=. sh -c 'echo $$ > pid; exec ${process.execPath} ${cli} ${args}'`,
    'code=$?',
    '[ "$before" = "$(stty -g)" ] && echo "restored $code"',
    'sleep 60',
  ];
  return tmux('new-window', '-P', '-F', '#{window_id}', '-c', home, 'sh', '-c', script.join('; ')).trim();
}

/** Has the other functions work on a window that `start` returned. */
export function turnTo(window: string): void {
  tmux('select-window', '-t', window);
}

export function press(...keys: string[]): void {
  tmux('send-keys', ...keys);
}

export function signal(name: NodeJS.Signals): void {
  const pid = Number(readFileSync(join(home, 'pid'), 'utf8'));
  assert(pid > 0, 'The command left no process id');
  process.kill(pid, name);
}

/** Waits for the screen to match. Set SHOW to have it printed. */
export async function sees(pattern: RegExp): Promise<void> {
  let screen = '';
  for (let looks = 0; looks < MOST_LOOKS && !pattern.test(screen); looks++) {
    await sleep(MS_BETWEEN_LOOKS);
    screen = tmux('capture-pane', '-p');
  }
  assert.match(screen, pattern);
  if (process.env.SHOW) console.log(screen.trimEnd());
}

/** Waits for the command to end with this code, and to have put the terminal back. */
export async function ends(code: number): Promise<void> {
  await sees(new RegExp(`restored ${code}\\b`));
  assert.equal(flag('alternate_on'), '0', 'The alternate screen is still on');
  assert.equal(flag('cursor_flag'), '1', 'The cursor is still hidden');
}
