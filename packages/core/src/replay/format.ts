import * as v from 'valibot';
import type { Json, Seed, Status, Tick } from '../contract';
import { describe, fail, messageOf, StepcadeError } from '../error';
import { parseJson } from '../json';
import { type Limits, LONGEST_TICK } from '../limits';
import { hashState } from '../save';
import { flag, keySchema, object, seedSchema, total } from '../schema';
import { validate } from '../validate';

/** A whole game as one JSON document. */
export interface Replay<Config = unknown, Action = unknown> {
  /** The version of this document's layout. */
  readonly format: number;
  /** The game's id. */
  readonly engine: string;
  readonly rulesVersion: number;
  readonly seed: Seed;
  /** The options with every default filled in, so that a later change of defaults cannot change the game. */
  readonly config: Config;
  /** Whose score `result` gives, in a game of several players. */
  readonly player?: string;
  /** The accepted actions, with runs of ticks merged. */
  readonly actions: readonly Action[];
  /** In order. The last one is of the final state. */
  readonly checkpoints: readonly Checkpoint[];
  /** What the replay claims. Trust only the verdict of {@link verifyReplay}. */
  readonly result: Status;
}

/** The hash of a game's fingerprint at one point in a replay. */
export interface Checkpoint {
  /** How many actions had been played. */
  readonly after: number;
  readonly hash: string;
}

export const replaySchema = object({
  format: v.literal(1),
  engine: v.string('text'),
  rulesVersion: total(),
  seed: seedSchema,
  config: v.unknown(),
  player: v.exactOptional(v.string('text')),
  actions: v.array(v.unknown(), 'a list'),
  checkpoints: v.array(object({ after: total(), hash: keySchema }), 'a list'),
  result: object({ over: flag(), score: v.number('a number') }),
});

export const checkpointHash = <State>(engine: { fingerprint(state: State): Json }, state: State): string =>
  hashState(engine.fingerprint(state));

/** The ticks that an action holds: none unless it is a tick. */
export function ticksIn(action: unknown): number {
  const tick = action as Tick | null | undefined;
  if (tick?.type !== 'tick') return 0;
  return typeof tick.n === 'number' ? tick.n : 1;
}

/** Adds a tick to the one that the list ends with, and says whether it could. */
export function extendTick(actions: unknown[], action: unknown): boolean {
  const [run, added] = [ticksIn(actions.at(-1)), ticksIn(action)];
  const fits = run > 0 && added > 0 && run + added <= LONGEST_TICK;
  if (fits) actions[actions.length - 1] = { type: 'tick', n: run + added };
  return fits;
}

interface Reader<Config, Action> {
  readonly id: string;
  readonly rulesVersion: number;
  parseConfig(input: unknown): Config;
  parseAction(input: unknown): Action;
}

/** Turns text or a parsed value into a well-formed replay of this game, without playing any of it. */
export function parseReplay<Config, Action>(
  engine: Reader<Config, Action>,
  input: unknown,
  within: Limits,
): Replay<Config, Action> {
  if (ArrayBuffer.isView(input)) fail('invalid-replay', '', 'expected text or a parsed value, got bytes');
  const document = typeof input === 'string' ? parseJson(input, within) : input;
  checkEnvelope(engine, document, within);
  const replay = validate(replaySchema, document, 'invalid-replay');
  replay.checkpoints.forEach(({ after }, index) => {
    if (index > 0 && after <= replay.checkpoints[index - 1].after) {
      fail('invalid-replay', `checkpoints[${index}].after`, 'expected checkpoints in rising order');
    }
  });
  let index = -1;
  try {
    const config = engine.parseConfig(replay.config ?? null);
    const actions: Action[] = [];
    for (index = 0; index < replay.actions.length; index++) actions.push(engine.parseAction(replay.actions[index]));
    return { ...replay, config, actions };
  } catch (error) {
    const part = index < 0 ? 'config' : `actions[${index}]`;
    const code = error instanceof StepcadeError && error.code === 'too-large' ? 'too-large' : 'invalid-replay';
    const path = error instanceof StepcadeError && error.path ? `${part}.${error.path}` : part;
    throw new StepcadeError(code, `Invalid replay at ${part}: ${messageOf(error)}`, path);
  }
}

/** What is checked before the layout is: another version may have another layout, and a giant one takes long to read. */
function checkEnvelope(engine: Reader<unknown, unknown>, document: unknown, within: Limits): void {
  const { format, engine: id, rulesVersion, actions, checkpoints } = (document ?? {}) as Record<string, unknown>;
  if (Number.isInteger(format) && (format as number) > 1) {
    throw new StepcadeError('unsupported', `This replay has format ${format}, which needs a later Stepcade`, 'format');
  }
  if (typeof id === 'string' && id !== engine.id) {
    throw new StepcadeError('unsupported', `This is a replay of ${describe(id)}, not of "${engine.id}"`, 'engine');
  }
  if (Number.isInteger(rulesVersion) && rulesVersion !== engine.rulesVersion) {
    const message = `This replay has rules version ${rulesVersion}, but the engine has ${engine.rulesVersion}`;
    throw new StepcadeError('unsupported', message, 'rulesVersion');
  }
  if (Array.isArray(checkpoints) && checkpoints.length > within.actions + 1) throw overLimit('actions', within);
  if (!Array.isArray(actions)) return;
  if (actions.length > within.actions) throw overLimit('actions', within);
  let ticks = 0;
  for (let index = 0; index < actions.length; index++) {
    const count = ticksIn(actions[index]);
    if (count > LONGEST_TICK) {
      const message = `Action ${index} holds more than the limit of ${LONGEST_TICK} ticks`;
      throw new StepcadeError('too-large', message, `actions[${index}].n`);
    }
    ticks += count;
  }
  if (ticks > within.ticks) throw overLimit('ticks', within);
}

export const overLimit = (what: 'actions' | 'ticks' | 'bytes', within: Limits) =>
  new StepcadeError('too-large', `The replay is longer than the limit of ${within[what]} ${what}`, 'actions');
