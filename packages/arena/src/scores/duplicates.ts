// Finds a game that a table holds already, at another stopping point or under padding. Two people may well end a puzzle
// alike, so the result alone does not tell. Checkpoints, the splitting of ticks and ticks after the end play no part.
import { type AnyEngine, engineFor, hashState, type Replay, serialize } from '@stepcade/core';
import { isFault, orFault, stepInPieces, ticksIn } from '@stepcade/core/internal';
import type { ScoreEntry } from './table';

/** Whether one game is another played on, or just the same. */
export function continues(later: Replay, earlier: Replay): boolean {
  if (`${later.seed}` !== `${earlier.seed}` || later.rulesVersion !== earlier.rulesVersion) return false;
  const start = timedInputs(earlier.actions);
  const inputs = timedInputs(later.actions);
  if (!start.every((input, at) => input === inputs[at])) return false;
  if (earlier.result.over) return true;
  const next = inputs[start.length];
  return lengthOf(earlier) <= (next === undefined ? lengthOf(later) : Number.parseInt(next, 10));
}

const lengthOf = ({ actions }: Replay) => actions.reduce<number>((ticks, action) => ticks + ticksIn(action), 0);

/**
 * The entry that this one copies. A game with fewer inputs is a better way to the same end, and no copy.
 * No stored game is played unless it ends exactly as the new one does.
 */
export function findOriginal(
  engine: AnyEngine,
  entries: readonly ScoreEntry[],
  entry: ScoreEntry,
): ScoreEntry | undefined {
  const inputs = timedInputs(entry.replay.actions);
  const suspects = entries.filter(
    (other) => endAlike(other, entry) && timedInputs(other.replay.actions).length <= inputs.length,
  );
  if (suspects.length === 0) return undefined;
  const plainCopy = suspects.find(({ replay }) => holds(inputs, timedInputs(replay.actions)));
  if (plainCopy) return plainCopy;
  const essence = timedInputs(withoutLoops(engine, entry.replay));
  return suspects.find(({ replay }) => holds(essence, timedInputs(withoutLoops(engine, replay))));
}

function endAlike(a: ScoreEntry, b: ScoreEntry): boolean {
  if (a.score !== b.score || a.ticks !== b.ticks || `${a.replay.seed}` !== `${b.replay.seed}`) return false;
  // The fingerprints of two rules versions cannot be compared.
  return a.rulesVersion !== b.rulesVersion || a.replay.checkpoints.at(-1)?.hash === b.replay.checkpoints.at(-1)?.hash;
}

/** Each action that is no tick, with the time at which it came. */
function timedInputs(actions: readonly unknown[]): string[] {
  const inputs: string[] = [];
  let time = 0;
  for (const action of actions) {
    time += ticksIn(action);
    if (ticksIn(action) === 0) inputs.push(`${time} ${serialize(action)}`);
  }
  return inputs;
}

function holds(whole: readonly string[], part: readonly string[]): boolean {
  let found = 0;
  for (const input of whole) if (input === part[found]) found++;
  return found === part.length;
}

/** The actions, less each run of them that leaves the game as it was within one tick, such as left and then right. */
function withoutLoops(newest: AnyEngine, replay: Replay): readonly unknown[] {
  const erased = orFault(() => eraseLoops(engineFor(newest, replay), replay));
  // A damaged entry of a table that was loaded unverified must not keep others out.
  return isFault(erased) ? replay.actions : erased;
}

function eraseLoops(engine: AnyEngine, { seed, config, actions }: Replay): unknown[] {
  const kept: { readonly action: unknown; readonly from: string }[] = [];
  /** The positions passed in this tick, each with how many actions were kept before it. */
  const passed = new Map<string, number>();
  let state = engine.init(seed, config);
  let position = hashState(engine.fingerprint(state));
  for (const action of actions) {
    if (ticksIn(action) > 0) passed.clear();
    else passed.set(position, kept.length);
    kept.push({ action, from: position });
    state = stepInPieces(engine, state, action).state;
    position = hashState(engine.fingerprint(state));
    for (const { from } of kept.splice(passed.get(position) ?? kept.length)) passed.delete(from);
  }
  return kept.map(({ action }) => action);
}
