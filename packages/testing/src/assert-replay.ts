import {
  type AnyEngine,
  type Checkpoint,
  engineFor,
  hashState,
  openReplay,
  type Refusal,
  serialize,
  type VerifyOptions,
  verifyReplay,
} from '@stepcade/core';
import { isRecord, printable } from '@stepcade/core/internal';

/** The most actions that a failure lists. */
const SHOWN = 10;

/**
 * Asserts that a stored replay still plays out the same: a regression (golden) test for a game's rules. A failure shows
 * the actions and the board where it diverged, to the nearest checkpoint. Record with `checkpointEvery: 1` to get the
 * exact action. If only a new field of the state is the cause, it says so.
 *
 * @param engine - The game as it is now.
 * @param replay - The stored replay, as JSON text or parsed.
 * @param options - Anything more to require of it, as for {@link core.verifyReplay | verifyReplay}.
 * @throws An `Error` if the replay does not verify, and a {@link core.StepcadeError} for a bad option.
 *
 * @example
 * ```ts
 * import { recordReplay } from 'stepcade/core';
 * import { assertReplay } from 'stepcade/testing';
 * import { tetromino } from 'stepcade/tetromino';
 *
 * const golden = recordReplay(tetromino, { seed: 42, actions: [{ type: 'hardDrop' }], checkpointEvery: 1 });
 * assertReplay(tetromino, golden);
 *
 * try {
 *   assertReplay(tetromino, { ...golden, actions: [{ type: 'softDrop' }] });
 * } catch (error) {
 *   console.log(`${error}`); // => Error: The replay does not hold (mismatch): … It diverged at action 0. …
 * }
 * ```
 *
 * @category Testing with games
 */
export function assertReplay<E extends AnyEngine>(engine: E, replay: unknown, options?: VerifyOptions<E>): void {
  const verdict = verifyReplay(engine, replay, options);
  if (verdict.ok) return;
  const wasPlayed = verdict.reason === 'illegal-action' || verdict.reason === 'mismatch';
  const scene = wasPlayed ? sceneOf(engine, replay, verdict) : [];
  throw new Error([`The replay does not hold (${verdict.reason}): ${verdict.message}`, ...scene].join('\n\n'));
}

function sceneOf(engine: AnyEngine, input: unknown, { reason, action, checkpoint }: Refusal): string[] {
  const { replay, seek } = openReplay(engine, input);
  const rules = engineFor(engine, replay);
  const board = (at: number) => `The board after ${at} actions:\n${rules.render(rules.view(seek(at), replay.player))}`;
  const listed = (from: number, to: number) =>
    replay.actions
      .slice(from, to)
      .map((played, offset) => `Action ${from + offset}: ${serialize(played)}`)
      .join('\n');

  const added = reason === 'mismatch' ? newFields(rules, replay.checkpoints, seek) : null;
  if (added) {
    const cause = `The game plays as it did, and its state has only gained: ${printable(added.join(', '))}.`;
    return [`${cause} Give the engine a \`fingerprint\` that returns the state's fields as they were.`];
  }
  if (action === undefined)
    return [board(replay.checkpoints[checkpoint ?? -1]?.after === 0 ? 0 : replay.actions.length)];
  if (reason === 'illegal-action') return [board(action), listed(action, action + 1)];
  const agreed = replay.checkpoints[(checkpoint ?? 0) - 1]?.after ?? 0;
  const from = Math.max(agreed, action + 1 - SHOWN);
  const where = agreed === action ? `at action ${action}` : `somewhere in actions ${agreed} to ${action}`;
  return [`It diverged ${where}.`, board(from), listed(from, action + 1), board(action + 1)];
}

/** More new fields than this are not looked for, nor more sets of them. */
const MOST_FIELDS = 3;
const MOST_TRIES = 5000;

/** The names of fields, at any depth, without which every checkpoint would hold. */
function newFields(engine: AnyEngine, checkpoints: readonly Checkpoint[], seek: (at: number) => unknown) {
  const prints = checkpoints.map(({ after }) => engine.fingerprint(seek(after)));
  const holdsWithout = (names: readonly string[]) =>
    checkpoints.every(({ hash }, at) => hashState(without(prints[at], names)) === hash);
  if (holdsWithout([])) return null;
  const names = [...new Set(prints.flatMap(namesIn))];
  const sets = names.map((name) => [name]);
  for (const set of sets) {
    if (holdsWithout(set)) return set;
    const later = names.slice(names.indexOf(set[set.length - 1]) + 1);
    if (set.length < MOST_FIELDS && sets.length < MOST_TRIES) sets.push(...later.map((name) => [...set, name]));
  }
  return null;
}

function namesIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(namesIn);
  return isRecord(value) ? [...Object.keys(value), ...Object.values(value).flatMap(namesIn)] : [];
}

function without(value: unknown, names: readonly string[]): unknown {
  if (Array.isArray(value)) return value.map((item) => without(item, names));
  if (!isRecord(value)) return value;
  const kept = Object.entries(value).filter(([name]) => !names.includes(name));
  return Object.fromEntries(kept.map(([name, inner]) => [name, without(inner, names)]));
}
