import type { Engine } from '../contract';
import { fail } from '../error';
import { limits } from '../limits';
import { integer } from '../schema';
import { validate } from '../validate';
import { parseReplay, type Replay } from './format';

/** A replay that can be looked at anywhere. */
export interface ReplayCursor<Config, State, Action> {
  readonly replay: Replay<Config, Action>;
  /** The state after that many actions: 0 is the start, and `replay.actions.length` the end. */
  seek(actions: number): State;
}

/** States are kept at this many points at most, so seeking back replays only a short stretch. */
const KEYFRAMES = 256;

/**
 * Reads a replay, from text or a parsed value, for watching or debugging. It throws if the replay is malformed,
 * but does not check its claims: {@link verifyReplay} does that.
 */
export function openReplay<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  input: unknown,
): ReplayCursor<Config, State, Action> {
  const replay = parseReplay(engine, input, limits);
  const position = integer(0, replay.actions.length);
  const stride = Math.ceil((replay.actions.length + 1) / KEYFRAMES);
  const keyframes = [engine.init(replay.seed, replay.config)];
  let state = keyframes[0];
  let at = 0;
  return {
    replay,
    seek(actions) {
      const target = validate(position, actions, 'invalid-argument', 'actions');
      const keyframe = Math.min(Math.floor(target / stride), keyframes.length - 1);
      if (at > target || at < keyframe * stride) [state, at] = [keyframes[keyframe], keyframe * stride];
      while (at < target) {
        const result = engine.step(state, replay.actions[at]);
        if (!result.ok) fail('invalid-replay', `actions[${at}]`, `the rules forbid it (${result.reason})`);
        state = result.state;
        if (++at % stride === 0) keyframes[at / stride] = state;
      }
      return state;
    },
  };
}
