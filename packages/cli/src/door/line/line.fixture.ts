import { EventEmitter } from 'node:events';
import { wizardTexts } from '@stepcade/fantasy-land';
import { onTestFinished, vi } from 'vitest';
import { openLine } from '.';

/** A line to a made-up caller, on a clock that moves only when they wait. */
export function testLine(settings) {
  vi.useFakeTimers();
  const input = new EventEmitter();
  const caller = {
    screen: '',
    /** Sends each piece, and waits this long after it. */
    async types(pieces, gapMs = 50) {
      for (const piece of [pieces].flat()) {
        input.emit('data', Buffer.from(piece, 'latin1'));
        await vi.advanceTimersByTimeAsync(gapMs);
      }
    },
    waits: (ms) => vi.advanceTimersByTimeAsync(ms),
  };
  const write = (bytes) => {
    caller.screen += bytes.toString('latin1');
  };
  const usual = { encoding: 'cp437', ansi: true, isInteractive: true, idleSeconds: 300, deadline: Infinity };
  const connection = { input, isTelnet: true, write, close: async () => {} };
  const line = openLine({ ...usual, connection, ...settings }, wizardTexts);
  onTestFinished(async () => {
    await line.close();
    vi.useRealTimers();
  });
  return { line, caller };
}
