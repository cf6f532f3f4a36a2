// What one peer may ask of another. Together they bound a session's memory and the work of a frame.

import { limits, serialize, validate } from '@stepcade/core';
import { describe, list, object, parseJson, safeInteger, tooLarge } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';

export const LONGEST_DELAY = 60;
export const LONGEST_PREDICTION = 60;

/** No honest peer's inputs reach further than this past the last that it can have had from us. */
export const FURTHEST_LEAD = LONGEST_DELAY + LONGEST_PREDICTION;

/** What one seat may do in a tick: so many actions, in so many characters of JSON. */
export const MOST_ACTIONS = 64;
export const LONGEST_INPUT = 8192;

/** What one message may hold: so many ticks, in so many characters. */
export const MOST_TICKS = 600;
export const LONGEST_MESSAGE = 65_536;

/** The ticks that a spectator keeps of one seat while it waits for another's. */
export const LONGEST_BACKLOG = 2 * MOST_TICKS;

/** Whether a seat may take these actions in one tick. It throws unless they are plain JSON. */
export const fitsInTick = (actions: readonly unknown[]): boolean =>
  actions.length <= MOST_ACTIONS && serialize(actions).length <= LONGEST_INPUT;

// What peers say to each other. A report repeats every input that is not yet acknowledged, so messages may be lost,
// repeated or reordered.

export const PROTOCOL = 1;

const hash = v.pipe(v.string('expected 16 hex digits'), v.regex(/^[0-9a-f]{16}$/, 'expected 16 hex digits'));

/** Which game is played. The seed and the options are hashed. */
const setupSchema = object({ game: v.string('expected text'), rulesVersion: safeInteger(), seed: hash, options: hash });

/** The hash of the game after that many confirmed ticks. */
const checksumSchema = object({ tick: safeInteger(), hash });

/** From a player. */
export const reportSchema = object({
  protocol: v.literal(PROTOCOL),
  type: v.literal('report'),
  setup: setupSchema,
  seat: v.string('expected text'),
  /** How many ticks the sender has played, predicted ones included. */
  tick: safeInteger(),
  /** The sender's actions for each tick from `start` on. */
  start: safeInteger(),
  inputs: list(list(v.unknown(), 0, MOST_ACTIONS), 0, MOST_TICKS),
  /** For each seat in order, how many ticks of its inputs the sender has. */
  acks: v.array(safeInteger(), 'a list'),
  checksum: checksumSchema,
});

/** From a spectator who lacks the inputs from `start` on. */
export const requestSchema = object({
  protocol: v.literal(PROTOCOL),
  type: v.literal('request'),
  start: safeInteger(),
});

export type Setup = v.InferOutput<typeof setupSchema>;
export type Checksum = v.InferOutput<typeof checksumSchema>;
export type Report = v.InferOutput<typeof reportSchema>;
export type Message = Report | v.InferOutput<typeof requestSchema>;

/** Throws a `StepcadeError` unless the text is a well-formed message. */
export function parseMessage(text: unknown): Message {
  if (typeof text !== 'string') fail('invalid-argument', 'message', `expected text, got ${describe(text)}`);
  if (text.length > LONGEST_MESSAGE) tooLarge(`The message is longer than the limit of ${LONGEST_MESSAGE} characters`);
  const document = parseJson(text, limits);
  const isRequest = (document as { type?: unknown } | null)?.type === 'request';
  return validate<Message>(isRequest ? requestSchema : reportSchema, document, 'invalid-argument', 'message');
}

/** How a peer's game differs from ours, or null. */
export function setupDifference(theirs: Setup, ours: Setup): string | null {
  if (theirs.game !== ours.game) return `plays ${describe(theirs.game)}, not ${describe(ours.game)}`;
  if (theirs.rulesVersion !== ours.rulesVersion) {
    return `has rules version ${theirs.rulesVersion}, not ${ours.rulesVersion}`;
  }
  if (theirs.seed !== ours.seed) return 'has another seed';
  return theirs.options === ours.options ? null : 'has other options';
}
