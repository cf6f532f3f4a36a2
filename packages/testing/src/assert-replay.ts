import {
  type AnyEngine,
  engineFor,
  openReplay,
  type Refusal,
  serialize,
  type VerifyOptions,
  verifyReplay,
} from '@stepcade/core';

/** The most actions that a failure lists. */
const SHOWN = 10;

/**
 * Asserts that a stored replay still plays out the same: a regression (golden) test for a game's rules. A failure shows
 * the actions and the board where it diverged, to the nearest checkpoint. Record with `checkpointEvery: 1` to get the
 * exact action.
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

  if (action === undefined)
    return [board(replay.checkpoints[checkpoint ?? -1]?.after === 0 ? 0 : replay.actions.length)];
  if (reason === 'illegal-action') return [board(action), listed(action, action + 1)];
  const agreed = replay.checkpoints[(checkpoint ?? 0) - 1]?.after ?? 0;
  const from = Math.max(agreed, action + 1 - SHOWN);
  const where = agreed === action ? `at action ${action}` : `somewhere in actions ${agreed} to ${action}`;
  return [`It diverged ${where}.`, board(from), listed(from, action + 1), board(action + 1)];
}
