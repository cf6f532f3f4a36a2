// What peers say to each other. A report repeats every input that is not yet acknowledged, so messages may be lost,
// repeated or reordered. The limits bound a session's memory and the work of a frame.
import { serialize, validate } from '@stepcade/core';
import { describe, flag, list, object, parseJson, requireText, safeInteger, typeOf } from '@stepcade/core/internal';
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

/** The most sessions of one seat that are remembered, so that a late message of one cannot take the seat back. */
export const MOST_LIVES = 64;

/** Whether a seat may take these actions in one tick. It throws unless they are plain JSON. */
export const fitsInTick = (actions: readonly unknown[]): boolean =>
  actions.length <= MOST_ACTIONS && serialize(actions).length <= LONGEST_INPUT;

export const PROTOCOL = 1;

const hash = v.pipe(v.string('expected 16 hex digits'), v.regex(/^[0-9a-f]{16}$/, 'expected 16 hex digits'));

/** Which game is played. The seed and the options are hashed. */
const setupSchema = object({ game: v.string('expected text'), rulesVersion: safeInteger(), seed: hash, options: hash });

/** The hash of the game after that many confirmed ticks. */
const checksumSchema = object({ tick: safeInteger(), hash });

/** Tells apart the sessions that have had one seat. */
const life = hash;

/** Only from a session that gets no frames, and keeps up with the others' messages. */
const isFollowing = v.optional(v.literal(true));

const inputsSchema = list(list(v.unknown(), 0, MOST_ACTIONS), 0, MOST_TICKS);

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
  inputs: inputsSchema,
  /** For each seat in order, how many ticks of its inputs the sender has. */
  acks: v.array(safeInteger(), 'a list'),
  checksum: checksumSchema,
  /** Only from a session that has taken its seat over. */
  life: v.optional(life),
  isFollowing,
});

/** From a player whose session is young, or is catching up, or has lost its seat to a later one. */
export const claimSchema = object({
  protocol: v.literal(PROTOCOL),
  type: v.literal('claim'),
  setup: setupSchema,
  seat: v.string('expected text'),
  life,
  /** `late` has seen that the match began without it. */
  standing: v.picklist(['new', 'late', 'ousted']),
  /** How many ticks of its seat's inputs it has. */
  start: safeInteger(),
  isFollowing,
});

/** From a player, about a seat that has been taken over. */
export const historySchema = object({
  protocol: v.literal(PROTOCOL),
  type: v.literal('history'),
  setup: setupSchema,
  seat: v.string('expected text'),
  of: v.string('expected text'),
  /** The session that has that seat now, those before it, and whether one of those is still running. */
  life,
  earlier: list(life, 0, MOST_LIVES),
  isContested: flag(),
  /** That seat's actions for each tick from `start` on. */
  start: safeInteger(),
  inputs: inputsSchema,
  acks: v.array(safeInteger(), 'a list'),
});

/** From a spectator who lacks the inputs from `start` on. */
export const requestSchema = object({
  protocol: v.literal(PROTOCOL),
  type: v.literal('request'),
  start: safeInteger(),
});

export const messageSchema = v.lazy((input) => {
  const type = typeOf(input);
  if (type === 'claim') return claimSchema;
  if (type === 'history') return historySchema;
  return type === 'request' ? requestSchema : reportSchema;
});

export type Setup = v.InferOutput<typeof setupSchema>;
export type Checksum = v.InferOutput<typeof checksumSchema>;
export type Report = v.InferOutput<typeof reportSchema>;
export type Claim = v.InferOutput<typeof claimSchema>;
export type History = v.InferOutput<typeof historySchema>;
export type Message = v.InferOutput<typeof messageSchema>;

/** Throws a `StepcadeError` unless the text is a well-formed message. */
export function parseMessage(text: unknown): Message {
  requireText(text, 'message', 'message', LONGEST_MESSAGE);
  return validate(messageSchema, parseJson(text), 'invalid-argument', 'message');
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
