import * as v from 'valibot';
import type { AnyEngine, Seed } from '../contract';
import { fail, messageOf, StepcadeError } from '../error';
import type { Limits } from '../limits';
import type { Stepper } from '../referee/logging';
import { playMetered, ticksUntilOver } from '../referee/meter';
import { type AnySchedule, createReferee, scheduleOf } from '../referee/referee';
import { requireEngine } from '../require';
import { flag, object, safeInteger, scheduleOrAny, seedSchema } from '../schema';
import { ticksIn } from '../ticks';
import type { ActionOf, ConfigOf, ScheduleOf, StateOf } from '../type-helpers';
import { validate } from '../validate';
import { newestConfig } from '../versions';
import { resultFault, setupFault } from './claims';
import { checkpointOf, type Replay, resultAt } from './format';
import { limitsSchema } from './limits';
import { parseReplay } from './text';

/**
 * What {@link verifyReplay} requires of a replay. A replay brings its own seed and options, such as a million points a
 * row. So a `seed` or a `config` requires the whole setup: what you leave out must be at its default. With neither, a
 * replay is checked only against itself.
 *
 * @category Replays
 */
export interface VerifyOptions<E extends AnyEngine = AnyEngine> {
  /** The seed that the replay must have. Left out, any will do. */
  readonly seed?: Seed;
  /**
   * The options that the replay must have, or `'any'`.
   * @defaultValue The game's defaults with a `seed`, and otherwise `'any'`
   */
  readonly config?: ConfigOf<E> | 'any';
  /**
   * Requires the host's actions to be exactly these, and all others to be the player's own. With `'any'`, the host's
   * actions are allowed, and counted in `hostActions`.
   * @defaultValue The engine's own with a `seed` or a `config`, and otherwise `'any'`
   */
  readonly schedule?: ScheduleOf<E> | 'any';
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
export type Verdict<E extends AnyEngine = AnyEngine> =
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
      readonly state: StateOf<E>;
      /** The parsed replay. */
      readonly replay: Replay<ConfigOf<E>, ActionOf<E>>;
    }
  | Refusal;

const optionsSchema = object({
  seed: v.optional(seedSchema),
  config: v.optional(v.unknown()),
  schedule: v.optional(scheduleOrAny),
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
export function verifyReplay<E extends AnyEngine>(engine: E, input: unknown, options?: VerifyOptions<E>): Verdict<E>;
export function verifyReplay(engine: AnyEngine, input: unknown, options: VerifyOptions = {}): Verdict {
  requireEngine(engine);
  const { seed, rulesVersion, finishedOnly, limits: within } = validate(optionsSchema, options, 'invalid-argument');
  const { config = seed === undefined ? 'any' : {} } = options;
  const { schedule: demanded = seed === undefined && config === 'any' ? 'any' : scheduleOf(engine) } = options;
  if (config !== 'any') newestConfig(engine, config); // a fault in the demand is the caller's, so it is thrown
  try {
    const { engine: rules, replay } = parseReplay(engine, input, within);
    // To demand a game's usual schedule is to demand the one that it had under the replay's rules.
    const schedule = demanded === scheduleOf(engine) ? scheduleOf(rules) : demanded;
    const player = schedule === 'any' ? undefined : schedule.player;
    const fault = setupFault(engine, rules, replay, { seed, config, rulesVersion, player });
    if (fault) return refusal('wrong-setup', fault);
    const verdict = playOut(rules, replay, schedule, within);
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

function playOut(engine: AnyEngine, replay: Replay, schedule: AnySchedule | 'any', within: Required<Limits>): Verdict {
  const { seed, config, player, actions, checkpoints } = replay;
  const meter = { within, keepsEvents: false };
  let work = 0;
  let ticks = 0;

  const stepper: Stepper = (state, action) => {
    const { step, tally } = playMetered(engine, meter, state, action, { work, piece: null });
    work = tally.work;
    // Once a game is over, ticks are accepted and do nothing, so they must not count.
    if (!step.ok || ticksIn(action) === 0 || engine.status(state).over) return step;
    const endsTheGame = tally.piece && engine.status(step.state).over;
    ticks += endsTheGame ? ticksUntilOver(engine, tally.piece) : ticksIn(action);
    return step;
  };
  const referee = createReferee(engine, { seed, config, player, schedule, stepper });

  let checkpoint = 0;
  for (let index = 0; ; index++) {
    if (checkpoints[checkpoint]?.after === index) {
      const { hash, cost } = checkpointOf(engine, referee.state);
      if (hash !== checkpoints[checkpoint].hash) return divergence(checkpoint, index);
      work += cost;
      checkpoint++;
    }
    if (index === actions.length) break;
    const step = atAction(index, () => referee.follow(actions[index]));
    if (!step.ok) {
      return refusal('illegal-action', `Action ${index} is against the rules (${step.reason})`, { action: index });
    }
    if (schedule !== 'any' && !referee.isOnSchedule()) {
      return refusal('illegal-action', `Action ${index} is not one that the competition allows`, { action: index });
    }
  }
  if (checkpoints.at(-1)?.after !== actions.length) {
    return refusal('mismatch', `The last checkpoint is not at the end of the ${actions.length} actions`, {
      checkpoint,
    });
  }

  const { state } = referee;
  const real = resultAt(engine, state, player);
  const fault = resultFault(replay.result, real);
  if (fault) return refusal('mismatch', fault);
  const hostActions = actions.filter((action) => engine.isPlayerAction?.(action) === false).length;
  return { ok: true, ...real, finished: referee.isFinished(), ticks, hostActions, state, replay };
}

function divergence(checkpoint: number, after: number): Refusal {
  const message = `The game differs from checkpoint ${checkpoint}, after ${after} actions`;
  return refusal('mismatch', message, after > 0 ? { checkpoint, action: after - 1 } : { checkpoint });
}

/** Some actions are malformed only in their game, such as garbage with a hole outside the well. */
function atAction<Result>(index: number, play: () => Result): Result {
  try {
    return play();
  } catch (error) {
    if (!(error instanceof StepcadeError) || error.code === 'too-large') throw error;
    return fail('invalid-replay', `actions[${index}]`, error.message);
  }
}
