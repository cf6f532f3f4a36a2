import type { AnyEngine } from '../contract';
import { limits } from '../limits';
import { createLog } from '../referee/log';
import { requireEngine } from '../require';
import { integer } from '../schema';
import type { ActionOf, ConfigOf, StateOf } from '../type-helpers';
import { validate } from '../validate';
import type { Replay } from './format';
import { parseReplay } from './text';

/**
 * Random access to the states of a replay, from {@link openReplay}.
 *
 * @category Replays
 */
export interface ReplayCursor<E extends AnyEngine = AnyEngine> {
  /** The parsed replay. */
  readonly replay: Replay<ConfigOf<E>, ActionOf<E>>;
  /**
   * Jumps to any point, forwards or back. States along the way are cached, so a second visit is quick.
   *
   * @param actions - How many actions have been played: from 0, the start, to `replay.actions.length`, the end.
   * @returns The state at that point.
   * @throws {@link StepcadeError} `invalid-argument` for a point out of range, and `invalid-replay` if an action on the
   *   way is illegal.
   */
  seek(actions: number): StateOf<E>;
}

/**
 * Opens a replay to step through it action by action, by the rules of its version. To play one back in time, use
 * {@link runtime.openTimeline | openTimeline}. It checks neither the claimed score nor the work of playing it, so pass
 * an untrusted replay through {@link verifyReplay} first.
 *
 * @param engine - The game that the replay is of.
 * @param input - The replay, as JSON text or parsed.
 * @returns A cursor that seeks to any action.
 * @throws {@link StepcadeError} `invalid-json` or `invalid-replay` for a malformed replay, `unsupported` for one of
 *   another game or an unknown version, and `too-large` past the default {@link limits}.
 *
 * @example
 * ```ts
 * import { openReplay, recordReplay } from 'stepcade/core';
 * import { tetromino } from 'stepcade/tetromino';
 *
 * const replay = recordReplay(tetromino, { seed: 42, actions: [{ type: 'hardDrop' }, { type: 'hardDrop' }] });
 * const { seek } = openReplay(tetromino, replay);
 * console.log([0, 1, 2].map((at) => tetromino.status(seek(at)).score)); // => [ 0, 127, 239 ]
 * ```
 *
 * @category Replays
 */
export function openReplay<E extends AnyEngine>(engine: E, input: unknown): ReplayCursor<E>;
export function openReplay(engine: AnyEngine, input: unknown): ReplayCursor {
  requireEngine(engine);
  const { engine: rules, replay } = parseReplay(engine, input, limits);
  const log = createLog(rules, rules.init(replay.seed, replay.config), Infinity, [...replay.actions]);
  const position = integer(0, replay.actions.length);
  return { replay, seek: (actions) => log.stateAt(validate(position, actions, 'invalid-argument', 'actions')) };
}
