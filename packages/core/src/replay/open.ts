import type { Engine } from '../contract';
import { fail } from '../error';
import { limits } from '../limits';
import { requireEngine } from '../require';
import { integer } from '../schema';
import { stepInPieces } from '../ticks';
import { validate } from '../validate';
import type { Replay } from './format';
import { parseReplay } from './parse';

/**
 * Random access to the states of a replay, from {@link openReplay}.
 *
 * @category Replays
 */
export interface ReplayCursor<Config, State, Action> {
  /** The parsed replay. */
  readonly replay: Replay<Config, Action>;
  /**
   * Jumps to any point, forwards or back. States along the way are cached, so a second visit is quick.
   *
   * @param actions - How many actions have been played: from 0, the start, to `replay.actions.length`, the end.
   * @returns The state at that point.
   * @throws {@link StepcadeError} `invalid-argument` for a point out of range, and `invalid-replay` if an action on the
   *   way is illegal.
   */
  seek(actions: number): State;
}

/** States are kept at this many points at most, so seeking back replays only a short stretch. */
const KEYFRAMES = 256;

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
export function openReplay<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  input: unknown,
): ReplayCursor<Config, State, Action> {
  requireEngine(engine);
  const { engine: rules, replay: parsed } = parseReplay(engine, input, limits);
  const replay = parsed as Replay<Config, Action>;
  const position = integer(0, replay.actions.length);
  const stride = Math.ceil((replay.actions.length + 1) / KEYFRAMES);
  const keyframes = [rules.init(replay.seed, replay.config)];
  let state = keyframes[0];
  let at = 0;
  return {
    replay,
    seek(actions) {
      const target = validate(position, actions, 'invalid-argument', 'actions');
      const keyframe = Math.min(Math.floor(target / stride), keyframes.length - 1);
      if (at > target || at < keyframe * stride) {
        state = keyframes[keyframe];
        at = keyframe * stride;
      }
      while (at < target) {
        const result = stepInPieces(rules, state, replay.actions[at]);
        if (!result.ok) fail('invalid-replay', `actions[${at}]`, `the rules forbid it (${result.reason})`);
        state = result.state;
        at++;
        if (at % stride === 0) keyframes[at / stride] = state;
      }
      return state;
    },
  };
}
