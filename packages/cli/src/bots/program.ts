// One running program: its channel, its clock, and the end of its standard error.
import type { ChildProcess } from 'node:child_process';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { printable } from '@stepcade/core/internal';
import type { Channel } from '../protocol';
import { killTree } from './children';
import { createInbox } from './inbox';

export interface Program extends Channel {
  /** Runs an exchange with the program, and ends the program if that takes too long. */
  timed<Result>(exchange: () => Promise<Result>, extraMs?: number): Promise<Result>;
  /** Forgets its standard error so far. */
  clearLog(): void;
  /** Closes its input, gives it that long to exit, and ends it. Returns the end of its standard error. */
  stop(graceMs: number): Promise<string>;
}

interface Settings {
  /** Where its answers come from. */
  readonly output: Readable;
  readonly moveMs: number;
  /** Passes its standard error on, as it comes. */
  readonly showsLog: boolean;
}

/** What the first answer after starting up gets on top. */
export const START_UP_MS = 10_000;
/** How long a stopped program's pipes may stay open, as one that has left its process group can keep them. */
const DRAINING_MS = 1000;
const LOG_CHARACTERS = 2000;
const LOG_LINES = 10;

export function programOf(child: ChildProcess, { output, moveMs, showsLog }: Settings): Program {
  const inbox = createInbox(abandon);
  const closed = new Promise<void>((resolve) => child.once('close', () => resolve()));
  const closedWithin = (ms: number) => Promise.race([closed, sleep(ms, null, { ref: false })]);
  let log = '';
  let hasWritten = false;
  let allowanceMs = moveMs;
  let timer: NodeJS.Timeout | undefined;
  let verdict: NodeJS.Immediate | undefined;

  child.stdin?.on('error', () => {}); // it has exited, and that is reported below
  output.on('data', inbox.add).on('error', () => {});
  output.once('data', () => {
    hasWritten = true;
  });
  child.stderr?.setEncoding('utf8').on('data', (text: string) => {
    log = (log + text).slice(-LOG_CHARACTERS);
    if (showsLog) process.stderr.write(text.replace(/[^\r\n\t]+/g, printable));
  });
  child.once('exit', async (code, signal) => {
    await closedWithin(DRAINING_MS);
    inbox.close(signal ? `The bot was ended by ${signal}` : `The bot exited with code ${code}`, { discard: false });
  });

  const isRunning = () => child.exitCode === null && child.signalCode === null;

  function startClock(): void {
    if (allowanceMs === Infinity) return;
    // If it was this process that was busy, an answer may be waiting in the pipe, and is read before the verdict.
    timer = setTimeout(() => {
      verdict = setImmediate(timeOut);
    }, allowanceMs);
  }

  function timeOut(): void {
    const mayBeBuffering = !hasWritten && output === child.stdout;
    const advice = mayBeBuffering ? '. Nothing came from it at all, so check that it flushes its output' : '';
    abandon(`The bot gave no answer within ${moveMs} ms${advice}`);
  }

  function stopClock(): void {
    clearTimeout(timer);
    clearImmediate(verdict);
  }

  function abandon(fault: string): void {
    inbox.close(fault, { discard: true });
    if (isRunning()) killTree(child.pid as number);
  }

  return {
    send: (message) => void child.stdin?.write(`${JSON.stringify(message)}\n`),
    receive: inbox.receive,
    hasUnread: inbox.hasUnread,
    async timed(exchange, extraMs = 0) {
      allowanceMs = moveMs + extraMs;
      startClock();
      try {
        return await exchange();
      } finally {
        stopClock();
      }
    },
    async pause(ms) {
      stopClock();
      await sleep(ms, null, { ref: false });
      startClock();
    },
    clearLog() {
      log = '';
    },
    async stop(graceMs) {
      child.stdin?.end();
      if (graceMs > 0) await closedWithin(graceMs);
      abandon('The bot was stopped');
      await closedWithin(DRAINING_MS);
      for (const stream of child.stdio) stream?.destroy();
      return log.trimEnd().split(/\r?\n/).slice(-LOG_LINES).join('\n');
    },
  };
}
