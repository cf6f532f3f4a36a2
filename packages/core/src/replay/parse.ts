import type { AnyEngine } from '../contract';
import { describe, fail, messageOf, StepcadeError, tooLarge } from '../error';
import { type Limits, LONGEST_TICK } from '../limits';
import { ticksIn } from '../ticks';
import { validate } from '../validate';
import { versionFor } from '../versions';
import { type Replay, replaySchema } from './format';
import { overLimit } from './limits';
import { parseReplayText } from './text';

/** Turns text or a parsed value into a well-formed replay, without playing any of it, and finds its rules version. */
export function parseReplay<E extends AnyEngine>(
  newest: E,
  input: unknown,
  within: Limits,
): { engine: E; replay: Replay } {
  const replay = readLayout(newest, input, within);
  const engine = versionFor(newest, replay);
  const { actions } = replay;
  let index = -1;
  try {
    const config = engine.parseConfig(replay.config ?? null);
    // The list is the schema's copy. Filling it in place lets each unchecked action go, which halves the memory.
    for (index = 0; index < actions.length; index++) actions[index] = engine.parseAction(actions[index]);
    return { engine, replay: { ...replay, config } };
  } catch (error) {
    throw faultAt(index < 0 ? 'config' : `actions[${index}]`, error);
  }
}

function faultAt(part: string, error: unknown): StepcadeError {
  const cause = error instanceof StepcadeError ? error : null;
  const code = cause?.code === 'too-large' ? 'too-large' : 'invalid-replay';
  const path = cause?.path ? `${part}.${cause.path}` : part;
  return new StepcadeError(code, `Invalid replay at ${part}: ${messageOf(error)}`, path);
}

function readLayout(engine: AnyEngine, input: unknown, within: Limits) {
  if (ArrayBuffer.isView(input)) fail('invalid-replay', '', 'expected text or a parsed value, got bytes');
  const document = typeof input === 'string' ? parseReplayText(input, within) : input;
  // These come before the layout: another version may have another layout, and a giant one takes long to read.
  checkOrigin(engine, (document ?? {}) as Record<string, unknown>);
  checkLength((document ?? {}) as Record<string, unknown>, within);
  const replay = validate(replaySchema, document, 'invalid-replay');
  replay.checkpoints.forEach(({ after }, index) => {
    if (index > 0 && after <= replay.checkpoints[index - 1].after) {
      fail('invalid-replay', `checkpoints[${index}].after`, 'expected checkpoints in rising order');
    }
  });
  return replay;
}

function checkOrigin(engine: AnyEngine, { format, engine: id, rulesVersion }: Record<string, unknown>): void {
  if (Number.isInteger(format) && (format as number) > 1) {
    throw new StepcadeError('unsupported', `This replay has format ${format}, which needs a later Stepcade`, 'format');
  }
  if (typeof id === 'string' && id !== engine.id) {
    throw new StepcadeError('unsupported', `This is a replay of ${describe(id)}, not of "${engine.id}"`, 'engine');
  }
  if (Number.isInteger(rulesVersion)) versionFor(engine, { rulesVersion });
}

function checkLength({ actions, checkpoints }: Record<string, unknown>, within: Limits): void {
  if (Array.isArray(checkpoints) && checkpoints.length > within.actions + 1) throw overLimit('actions', within);
  if (!Array.isArray(actions)) return;
  if (actions.length > within.actions) throw overLimit('actions', within);
  let ticks = 0;
  for (let index = 0; index < actions.length; index++) {
    const count = ticksIn(actions[index]);
    if (count > LONGEST_TICK) {
      tooLarge(`Action ${index} holds more than the limit of ${LONGEST_TICK} ticks`, `actions[${index}].n`);
    }
    ticks += count;
  }
  if (ticks > within.ticks) throw overLimit('ticks', within);
}
