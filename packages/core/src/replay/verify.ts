import * as v from 'valibot';
import type { AnyEngine, Engine, Schedule, Seed } from '../contract';
import { fail, messageOf, StepcadeError } from '../error';
import type { Limits } from '../limits';
import { requireEngine } from '../require';
import { isOnSchedule, scheduleOf } from '../schedule';
import { flag, object, safeInteger, scheduleSchema, seedSchema } from '../schema';
import { validate } from '../validate';
import { newestConfig } from '../versions';
import { checkpointOf } from './checkpoint';
import type { Replay } from './format';
import { limitsSchema } from './limits';
import { type Meter, playMetered } from './meter';
import { parseReplay } from './parse';
import { resultAt, untruth } from './result';
import { setupFault } from './setup';
import { ticksPlayed } from './ticks-played';

/**
 * What {@link verifyReplay} requires of a replay. A replay brings its own seed and options, such as a million points a
 * row. So a `seed` or a `config` requires the whole setup: what you leave out must be at its default. With neither, a
 * replay is checked only against itself.
 *
 * @category Replays
 */
export interface VerifyOptions<Config, State, Action> {
  /** The seed that the replay must have. Left out, any will do. */
  readonly seed?: Seed;
  /**
   * The options that the replay must have, or `'any'`.
   * @defaultValue The game's defaults with a `seed`, and otherwise `'any'`
   */
  readonly config?: Config | 'any';
  /**
   * Requires the host's actions to be exactly these, and all others to be the player's own. With `'any'`, the host's
   * actions are allowed, and counted in `hostActions`.
   * @defaultValue The engine's own with a `seed` or a `config`, and otherwise `'any'`
   */
  readonly schedule?: Schedule<State, Action> | 'any';
  /** The version of the rules that it must have been played under. Left out, any that the engine still has will do. */
  readonly rulesVersion?: number;
  /**
   * Requires a game that is over, or that the `schedule` has ended.
   * @defaultValue `false`
   */
  readonly finishedOnly?: boolean;
  /**
   * Caps on the replay's size and work. A public server should lower them.
   * @defaultValue {@link core.limits | limits}
   */
  readonly limits?: Partial<Limits>;
}

/**
 * Why {@link verifyReplay} rejected a replay.
 *
 * @category Replays
 */
export interface Refusal {
  /** The replay is rejected. */
  readonly ok: false;
  /**
   * The kind of fault.
   *
   * - `malformed`: it is not a replay, or an option or an action in it is invalid.
   * - `too-large`: it is past one of the {@link Limits}.
   * - `unsupported`: it is of another game, or of an unknown version.
   * - `wrong-setup`: its seed, options, rules version or player are not the required ones.
   * - `illegal-action`: the rules or the schedule forbid one of its actions.
   * - `mismatch`: it plays out differently from a checkpoint, or from the result that it claims.
   * - `unfinished`: it stops before the game's end, under `finishedOnly`.
   */
  readonly reason:
    | 'malformed'
    | 'too-large'
    | 'unsupported'
    | 'wrong-setup'
    | 'illegal-action'
    | 'mismatch'
    | 'unfinished';
  /** The fault in a sentence. It never reveals the required seed, so it can be shown to the player. */
  readonly message: string;
  /** The index of the action that is at fault, or of the last one before the fault showed. */
  readonly action?: number;
  /** The index of the first checkpoint that differs. */
  readonly checkpoint?: number;
}

/**
 * What {@link verifyReplay} returns: the recomputed result if `ok`, or else a {@link Refusal}.
 *
 * @category Replays
 */
export type Verdict<Config, State, Action> =
  | {
      /** The replay is valid. */
      readonly ok: true;
      /** The score that its actions reach. */
      readonly score: number;
      /** Whether the game had ended by the replay's last action. */
      readonly over: boolean;
      /** Whether it was played to the end: the game is over, or the required `schedule` has ended it. */
      readonly finished: boolean;
      /** How long the game took, at 60 ticks a second. Ticks after its end do not count. */
      readonly ticks: number;
      /** The seats that won, once a game of several seats is over. */
      readonly winners?: readonly string[];
      /** How many actions were the host's. They can set any score, so rank such a replay only under a `schedule`. */
      readonly hostActions: number;
      /** The final state. It holds the hidden information, so do not send it to a client. */
      readonly state: State;
      /** The parsed replay. */
      readonly replay: Replay<Config, Action>;
    }
  | Refusal;

const optionsSchema = object({
  seed: v.optional(seedSchema),
  config: v.optional(v.unknown()),
  schedule: v.optional(v.union([v.literal('any'), scheduleSchema], "a schedule, or 'any'")),
  rulesVersion: v.optional(safeInteger()),
  finishedOnly: v.optional(flag(), false),
  limits: limitsSchema,
});

/**
 * Checks a score on the server (anti-cheat): plays a replay again from its seed, and validates every action, checkpoint
 * and claim. It proves that the play was legal, not that a person made it. A replay of an earlier rules version is
 * played by those rules.
 *
 * @param engine - The game that the replay should be of.
 * @param input - The untrusted replay, as JSON text or parsed. Text is safer, since its size is checked before it is
 *   parsed.
 * @param options - The seed, options and schedule to require, and the limits.
 * @returns The true score, or the reason for rejecting the replay. A bad replay never throws.
 * @throws {@link StepcadeError} `invalid-option` for a bad `options.config`, and `invalid-argument` for any other bad
 *   option.
 * @see [Checking scores](../../../../docs/guides/checking-scores.md)
 *
 * @example
 * ```ts
 * import { recordReplay, verifyReplay } from 'stepcade/core';
 * import { tetromino } from 'stepcade/tetromino';
 *
 * const contest = { seed: 42, config: {} };
 * const replay = recordReplay(tetromino, { ...contest, actions: [{ type: 'hardDrop' }] });
 *
 * const honest = verifyReplay(tetromino, replay, contest);
 * if (honest.ok) console.log(honest.score); // => 127
 *
 * const forged = verifyReplay(tetromino, { ...replay, result: { over: false, score: 9000 } }, contest);
 * if (!forged.ok) console.log(forged.message); // => The replay claims a score of 9000, but its actions score 127
 * ```
 *
 * @category Replays
 */
export function verifyReplay<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  input: unknown,
  options: VerifyOptions<NoInfer<Config>, NoInfer<State>, NoInfer<Action>> = {},
): Verdict<Config, State, Action> {
  requireEngine(engine);
  const { seed, rulesVersion, finishedOnly, limits: within } = validate(optionsSchema, options, 'invalid-argument');
  const { config = seed === undefined ? 'any' : {} } = options;
  const { schedule: demanded = seed === undefined && config === 'any' ? 'any' : scheduleOf(engine) } = options;
  if (config !== 'any') newestConfig(engine, config); // a fault in the demand is the caller's, so it is thrown
  try {
    const { engine: rules, replay } = parseReplay(engine, input, within);
    // To demand a game's usual schedule is to demand the one that it had under the replay's rules.
    const given = demanded === 'any' ? undefined : demanded;
    const schedule = given === scheduleOf(engine) ? scheduleOf(rules) : given;
    const fault = setupFault(engine, rules, replay, { seed, config, rulesVersion, player: schedule?.player });
    if (fault) return refusal('wrong-setup', fault);
    const verdict = playOut(rules, replay, schedule, within) as Verdict<Config, State, Action>;
    if (!verdict.ok || verdict.finished || !finishedOnly) return verdict;
    return refusal('unfinished', 'Only finished games count, and this one stops before its end');
  } catch (error) {
    if (!(error instanceof StepcadeError)) throw error;
    const action = /^actions\[(\d+)/.exec(error.path)?.[1];
    return refusal(reasonFor(error), messageOf(error), action ? { action: Number(action) } : {});
  }
}

/** Why a replay is refused when reading it threw this. */
export const reasonFor = ({ code }: StepcadeError): Refusal['reason'] =>
  code === 'too-large' || code === 'unsupported' ? code : 'malformed';

function refusal(reason: Refusal['reason'], message: string, place?: Pick<Refusal, 'action' | 'checkpoint'>): Refusal {
  return { ok: false, reason, message, ...place };
}

function playOut(
  engine: AnyEngine,
  replay: Replay,
  schedule: Schedule<unknown, unknown> | undefined,
  within: Required<Limits>,
): Verdict<unknown, unknown, unknown> {
  const { actions, checkpoints } = replay;
  // A match's replay holds every seat's actions, whoever's score it gives.
  const player = engine.seats ? schedule?.player : replay.player;
  let state = engine.init(replay.seed, replay.config);
  let checkpoint = 0;
  let sent = 0;
  let work = 0;
  let ticks = 0;
  const meter = { engine, within, keepsEvents: false };
  for (let index = 0; ; index++) {
    if (checkpoints[checkpoint]?.after === index) {
      const { hash, cost } = checkpointOf(engine, state);
      if (hash !== checkpoints[checkpoint].hash) return divergence(checkpoint, index);
      work += cost;
      checkpoint++;
    }
    if (index === actions.length) break;
    const action = actions[index];
    if (schedule) {
      const due = schedule.next(state, sent);
      if (!isOnSchedule(engine, due, action, player)) {
        return refusal('illegal-action', `Action ${index} is not one that the competition allows`, { action: index });
      }
      if (due !== 'play') sent++;
    }
    const played = playAt(index, meter, state, action, work);
    const { step, tally } = played;
    if (!step.ok) {
      return refusal('illegal-action', `Action ${index} is against the rules (${step.reason})`, { action: index });
    }
    ticks += ticksPlayed(engine, state, action, played);
    state = step.state;
    work = tally.work;
  }
  if (checkpoints.at(-1)?.after !== actions.length) {
    return refusal('mismatch', `The last checkpoint is not at the end of the ${actions.length} actions`, {
      checkpoint,
    });
  }
  const real = resultAt(engine, state, replay.player);
  const fault = untruth(replay.result, real);
  if (fault) return refusal('mismatch', fault);
  const finished = real.over || schedule?.next(state, sent) === 'end';
  const hostActions = actions.filter((action) => engine.isPlayerAction?.(action) === false).length;
  return { ok: true, ...real, finished, ticks, hostActions, state, replay };
}

function divergence(checkpoint: number, after: number): Refusal {
  const message = `The game differs from checkpoint ${checkpoint}, after ${after} actions`;
  return refusal('mismatch', message, after > 0 ? { checkpoint, action: after - 1 } : { checkpoint });
}

/** Some actions are malformed only in their game, such as garbage with a hole outside the well. */
function playAt(index: number, meter: Meter, state: unknown, action: unknown, work: number) {
  try {
    return playMetered(meter, state, action, { work, piece: null });
  } catch (error) {
    if (!(error instanceof StepcadeError) || error.code === 'too-large') throw error;
    return fail('invalid-replay', `actions[${index}]`, error.message);
  }
}
