import type { Engine } from '../contract';
import { fail } from '../error';
import { limits } from '../limits';
import { integer } from '../schema';
import { stepInPieces } from '../ticks';
import { validate } from '../validate';
import type { Replay } from './format';
import { parseReplay } from './parse';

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
 * but checks neither its claims nor its cost: {@link verifyReplay} does that. The engine of its rules version plays it.
 */
export function openReplay<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  input: unknown,
): ReplayCursor<Config, State, Action> {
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
