// Tells a padded copy of a game from another game with the same result. Two people may well end a puzzle alike, so the
// result alone does not tell. Checkpoints, the splitting of ticks and ticks after the end play no part.
import { type AnyEngine, engineFor, hashState, type Replay, StepcadeError, serialize } from '@stepcade/core';
import { stepInPieces, ticksIn } from '@stepcade/core/internal';
import type { ScoreEntry } from './table';

/** The entry whose game this is. No stored game is played unless it ends exactly as the new one does. */
export function findOriginal(
  engine: AnyEngine,
  entries: readonly ScoreEntry[],
  entry: ScoreEntry,
): ScoreEntry | undefined {
  const suspects = entries.filter((other) => endAlike(other, entry));
  if (suspects.length === 0) return undefined;
  const inputs = timedInputs(entry.replay.actions);
  const plainCopy = suspects.find(({ replay }) => oneHoldsTheOther(timedInputs(replay.actions), inputs));
  if (plainCopy) return plainCopy;
  const essence = timedInputs(withoutLoops(engine, entry.replay));
  return suspects.find(({ replay }) => oneHoldsTheOther(timedInputs(withoutLoops(engine, replay)), essence));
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

function oneHoldsTheOther(a: readonly string[], b: readonly string[]): boolean {
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  let found = 0;
  for (const input of longer) if (input === shorter[found]) found++;
  return found === shorter.length;
}

/** The actions, less each run of them that leaves the game as it was within one tick, such as left and then right. */
function withoutLoops(newest: AnyEngine, replay: Replay): readonly unknown[] {
  try {
    return eraseLoops(engineFor(newest, replay), replay);
  } catch (error) {
    if (!(error instanceof StepcadeError)) throw error;
    return replay.actions; // a damaged entry of a table that was loaded unverified must not keep others out
  }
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
