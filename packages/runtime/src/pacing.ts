// How long each action of a replay takes to watch.
import { ticksIn } from '@stepcade/core/internal';

/** More actions than this within one tick were not played in real time. */
const MOST_AT_ONCE = 8;

/** The ticks that each action takes. One that is no tick waits that long, and then happens at once. */
export function durationsOf(actions: readonly unknown[], pace: number): number[] {
  const durations = actions.map(ticksIn);
  if (!durations.some(Boolean)) return durations.fill(pace);
  for (let start = 0; start < actions.length; ) {
    let end = start;
    while (end < actions.length && durations[end] === 0) end++;
    if (end - start > MOST_AT_ONCE) durations.fill(pace, start, end);
    else separateRepeats(actions, durations, start, end);
    start = end + 1;
  }
  return durations;
}

/** Keys of different kinds can be pressed together. A second of one kind would hide the first, so it waits a tick. */
function separateRepeats(actions: readonly unknown[], durations: number[], start: number, end: number): void {
  const types = new Set<unknown>();
  for (let at = start; at < end; at++) {
    const type = (actions[at] as { type?: unknown } | null)?.type;
    if (types.has(type)) durations[at] = 1;
    types.add(type);
  }
}
