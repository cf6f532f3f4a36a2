// The accepted actions of a game, with its checkpoints, and the state at any point among them.
import type { AnyEngine } from '../contract';
import { fail } from '../error';
import { type Checkpoint, checkpointOf } from '../replay/format';
import { mergedTick, stepInPieces } from '../ticks';

/** States are kept at least this many actions apart, and at about this many points at most. */
const STRIDE = 64;
const KEYFRAMES = 256;

export type Log = ReturnType<typeof createLog>;

/** `actions` are those of a game that was played elsewhere, for a log that is only to be read. */
export function createLog(engine: AnyEngine, start: unknown, checkpointEvery: number, actions: unknown[] = []) {
  /** The indexes of the host's actions. */
  const hosts = new Set<number>();
  const checkpoints: Checkpoint[] = [];
  /** States that a seek has passed, by how many actions had been played. */
  const keyframes = new Map([[0, start]]);
  let sought = { index: 0, state: start };
  /** The length as JSON of the first so many actions. */
  let measured = { count: 0, characters: 0 };

  function nearestBefore(target: number): { index: number; state: unknown } {
    let nearest = sought.index <= target ? sought : { index: 0, state: start };
    for (const [index, state] of keyframes) if (index > nearest.index && index <= target) nearest = { index, state };
    return nearest;
  }

  return {
    actions: actions as readonly unknown[],
    hosts: hosts as ReadonlySet<number>,

    /** One tick for the last action and this one, or null. A schedule demands its very actions, so the host's stay apart. */
    merge: (action: unknown, isHosts: boolean): unknown =>
      isHosts || hosts.has(actions.length - 1) ? null : mergedTick(engine, actions.at(-1), action),

    /** Puts what `merge` gave in place of the last action. */
    extend(merged: unknown): void {
      if (sought.index === actions.length) sought = { index: 0, state: start };
      keyframes.delete(actions.length);
      actions[actions.length - 1] = merged;
    },

    /** Whether the next action needs a checkpoint before it. None is taken sooner, since a run of ticks may still grow. */
    needsCheckpoint: (): boolean => actions.length > 0 && actions.length % checkpointEvery === 0,

    append(action: unknown, isHosts: boolean, hashBefore?: string): void {
      if (hashBefore) checkpoints.push({ after: actions.length, hash: hashBefore });
      if (isHosts) hosts.add(actions.length);
      actions.push(action);
    },

    /** The state after that many actions. */
    stateAt(target: number): unknown {
      const stride = STRIDE * Math.ceil(actions.length / STRIDE / KEYFRAMES);
      let { index, state } = nearestBefore(target);
      while (index < target) {
        const step = stepInPieces(engine, state, actions[index]);
        if (!step.ok) fail('invalid-replay', `actions[${index}]`, `the rules forbid it (${step.reason})`);
        state = step.state;
        index++;
        if (index % stride === 0) keyframes.set(index, state);
      }
      sought = { index, state };
      return state;
    },

    /** Keeps only that many actions. */
    truncate(length: number): void {
      actions.length = length;
      if (measured.count >= length) measured = { count: 0, characters: 0 };
      while ((checkpoints.at(-1)?.after ?? -1) >= length) checkpoints.pop();
      for (const index of hosts) if (index >= length) hosts.delete(index);
      for (const index of keyframes.keys()) if (index > length) keyframes.delete(index);
      if (sought.index > length) sought = { index: 0, state: start };
    },

    /** At least the length of the actions as JSON. Each is measured once, but for the last, which may still grow. */
    characters(): number {
      const count = Math.max(0, actions.length - 1);
      const added = count > measured.count ? JSON.stringify(actions.slice(measured.count, count)).length : 0;
      measured = { count, characters: measured.characters + added };
      return measured.characters + JSON.stringify(actions.slice(count)).length;
    },

    /** A copy of the lists, for a game that now stands at this state. */
    listsAt: (state: unknown) => ({
      actions: [...actions],
      checkpoints: [...checkpoints, { after: actions.length, hash: checkpointOf(engine, state).hash }],
    }),
  };
}
