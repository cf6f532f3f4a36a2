import * as v from 'valibot';
import type { Engine, Schedule, Seed, Step } from '../contract';
import { describe, fail, messageOf, StepcadeError } from '../error';
import { canonicalJson } from '../json';
import { type Limits, limits } from '../limits';
import { object, seedSchema, total } from '../schema';
import { printable } from '../text';
import { validate } from '../validate';
import { checkpointHash, parseReplay, type Replay } from './format';

/** What a replay must be, beyond true. A server that ranks scores should demand `seed`, `config` and `schedule`. */
export interface VerifyOptions<Config, State, Action> {
  /** The seed that the replay must have. */
  readonly seed?: Seed;
  /** The options that the replay must have. Those left out must be at their defaults. */
  readonly config?: Config;
  /** Demands that the host's actions be exactly these, and all others the entrant's own. */
  readonly schedule?: Schedule<State, Action>;
  /** Other limits than the defaults. */
  readonly limits?: Partial<Limits>;
}

/** Why a replay does not hold. */
export interface Refusal {
  readonly ok: false;
  readonly reason: 'malformed' | 'too-large' | 'unsupported' | 'wrong-setup' | 'illegal-action' | 'mismatch';
  readonly message: string;
  /** The index of the action that is at fault, or of the last one before the fault showed. */
  readonly action?: number;
  /** The index of the first checkpoint that differs. */
  readonly checkpoint?: number;
}

/** What the verifier found. If the replay holds, `score` and `state` are the recomputed ones. */
export type Verdict<Config, State, Action> =
  | {
      readonly ok: true;
      readonly score: number;
      readonly over: boolean;
      /** How many actions were the host's. They can set any score, so rank a replay with some only under a `schedule`. */
      readonly hostActions: number;
      readonly state: State;
      readonly replay: Replay<Config, Action>;
    }
  | Refusal;

const optionsSchema = object({
  seed: v.optional(seedSchema),
  config: v.optional(v.unknown()),
  schedule: v.optional(v.object({ next: v.function('a function') }, 'an object')),
  limits: v.optional(
    object({
      bytes: v.optional(total(), limits.bytes),
      nesting: v.optional(total(), limits.nesting),
      actions: v.optional(total(), limits.actions),
      ticks: v.optional(total(), limits.ticks),
    }),
    {},
  ),
});

/**
 * Plays a replay again from its seed and checks every claim that it makes. It takes text or a parsed value, and never
 * throws on a bad replay, only on bad `options`. It proves that the play was legal, not that a person made it.
 */
export function verifyReplay<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  input: unknown,
  options: VerifyOptions<NoInfer<Config>, NoInfer<State>, NoInfer<Action>> = {},
): Verdict<Config, State, Action> {
  const within = validate(optionsSchema, options, 'invalid-argument').limits;
  const config = options.config === undefined ? undefined : engine.parseConfig(options.config);
  try {
    const replay = parseReplay(engine, input, within);
    return checkSetup(replay, { ...options, config }) ?? playOut(engine, replay, options.schedule);
  } catch (error) {
    if (!(error instanceof StepcadeError)) throw error;
    const action = /^actions\[(\d+)/.exec(error.path)?.[1];
    return refuse(reasonFor(error), messageOf(error), action ? { action: Number(action) } : {});
  }
}

/** Why a replay is refused when reading it threw this. */
export const reasonFor = ({ code }: StepcadeError): Refusal['reason'] =>
  code === 'too-large' || code === 'unsupported' ? code : 'malformed';

const refuse = (
  reason: Refusal['reason'],
  message: string,
  place?: Pick<Refusal, 'action' | 'checkpoint'>,
): Refusal => ({
  ok: false,
  reason,
  message,
  ...place,
});

function checkSetup<State, Action>(replay: Replay, demands: VerifyOptions<unknown, State, Action>): Refusal | null {
  const { seed, config, schedule } = demands;
  if (seed !== undefined && `${seed}` !== `${replay.seed}`) {
    // The demanded seed may be a secret, and this message may be shown to the entrant.
    return refuse('wrong-setup', `The replay has seed ${describe(replay.seed)}, which is not the one demanded`);
  }
  const difference = config === undefined ? null : firstDifference(replay.config, config, 'config');
  if (difference) return refuse('wrong-setup', `The replay has other options than those demanded: ${difference}`);
  if (schedule?.player !== undefined && schedule.player !== replay.player) {
    return refuse('wrong-setup', `The replay's player is ${describe(replay.player)}, not ${describe(schedule.player)}`);
  }
  return null;
}

function firstDifference(actual: unknown, demanded: unknown, path: string): string | null {
  if (actual === demanded) return null;
  if (typeof actual !== 'object' || typeof demanded !== 'object' || !actual || !demanded) {
    return `${printable(path)} is ${describe(actual)}, not ${describe(demanded)}`;
  }
  for (const key of Object.keys({ ...demanded, ...actual })) {
    const difference = firstDifference(Reflect.get(actual, key), Reflect.get(demanded, key), `${path}.${key}`);
    if (difference) return difference;
  }
  return null;
}

function playOut<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  replay: Replay<Config, Action>,
  schedule?: Schedule<State, Action>,
): Verdict<Config, State, Action> {
  const { actions, checkpoints, result, player } = replay;
  let state = engine.init(replay.seed, replay.config);
  let checkpoint = 0;
  let sent = 0;
  for (let index = 0; ; index++) {
    if (checkpoints[checkpoint]?.after === index) {
      if (checkpoints[checkpoint].hash !== checkpointHash(engine, state)) {
        const message = `The game differs from checkpoint ${checkpoint}, after ${index} actions`;
        return refuse('mismatch', message, index > 0 ? { checkpoint, action: index - 1 } : { checkpoint });
      }
      checkpoint++;
    }
    if (index === actions.length) break;
    const action = actions[index];
    const due = schedule?.next(state, sent);
    if (due !== undefined && due !== 'play') sent++;
    if (due === 'play' ? engine.isPlayerAction?.(action, player) === false : !isDue(action, due)) {
      return refuse('illegal-action', `Action ${index} is not one that the competition allows`, { action: index });
    }
    const step = stepAt(engine, state, action, index);
    if (!step.ok) {
      return refuse('illegal-action', `Action ${index} is against the rules (${step.reason})`, { action: index });
    }
    state = step.state;
  }
  if (checkpoints.at(-1)?.after !== actions.length) {
    return refuse('mismatch', `The last checkpoint is not at the end of the ${actions.length} actions`, { checkpoint });
  }
  const { over, score } = engine.status(state, player);
  if (score !== result.score) {
    return refuse('mismatch', `The replay claims a score of ${result.score}, but its actions score ${score}`);
  }
  if (over !== result.over) {
    return refuse('mismatch', `The replay claims that the game ${result.over ? 'is' : 'is not'} over, which is untrue`);
  }
  const hostActions = engine.isPlayerAction ? actions.filter((action) => !engine.isPlayerAction?.(action)).length : 0;
  return { ok: true, score, over, hostActions, state, replay };
}

/** Some actions are malformed only in their game, such as garbage with a hole outside the well. */
function stepAt<State, Action>(
  engine: { step(state: State, action: Action): Step<State, unknown> },
  state: State,
  action: Action,
  index: number,
) {
  try {
    return engine.step(state, action);
  } catch (error) {
    if (!(error instanceof StepcadeError)) throw error;
    return fail('invalid-replay', `actions[${index}]`, error.message);
  }
}

const isDue = (action: unknown, due: unknown) => due === undefined || canonicalJson(action) === canonicalJson(due);
