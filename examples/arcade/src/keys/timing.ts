import type { KeyMap } from 'stepcade/core';
import type { Repeat } from 'stepcade/runtime';
import { openSlot, parseRecord } from '../page/storage';

/** How held keys repeat in every game, in ticks. */
export interface Timing {
  readonly delay: number;
  readonly interval: number;
  readonly softDrop: number;
}

/** Half a second. */
export const LONGEST_WAIT = 30;
const DEFAULT_TIMING: Timing = { delay: 10, interval: 2, softDrop: 2 };

const slot = openSlot('timing', 'the timing of held keys', (text): Timing => {
  const { delay, interval, softDrop } = parseRecord(text);
  return { delay: checkTicks(delay), interval: checkTicks(interval), softDrop: checkTicks(softDrop) };
});

function checkTicks(value: unknown): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= LONGEST_WAIT) return value;
  throw new Error(`expected ticks from 0 to ${LONGEST_WAIT}`);
}

/** The player's timing. */
export const currentTiming = (): Timing => slot.read() ?? DEFAULT_TIMING;

/** Changes those parts of it, and leaves the rest as they are now. */
export function changeTiming(changes: Partial<Timing>): void {
  slot.write({ ...currentTiming(), ...changes });
}

/** Gives each game its own timing back. */
export const restoreTiming = slot.remove;

/** The timing as a live game takes it. The soft drops are the controls that come with an interval of their own. */
export function repeatOf(keys: KeyMap<unknown>): Repeat {
  const chosen = slot.read();
  // Until the player chooses, each game has its own.
  if (!chosen) return {};
  const { delay, interval, softDrop } = chosen;
  const softDrops = Object.keys(keys).filter((control) => keys[control].interval !== undefined);
  return { delay, interval, controls: Object.fromEntries(softDrops.map((name) => [name, { interval: softDrop }])) };
}
