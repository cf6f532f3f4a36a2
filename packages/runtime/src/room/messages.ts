// What a room and its clients say to each other, over a connection that keeps messages in order.
import { validate } from '@stepcade/core';
import { flag, object, parseJson, requireText, safeInteger } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';

export const PROTOCOL = 1;

/** In characters. A room's own messages have no limit, as they are as large as a view. */
export const LONGEST_REQUEST = 8192;

/** From a client. `turn` and `count` say which moment of its seat the action is meant for. */
export const actSchema = object({
  protocol: v.literal(PROTOCOL),
  type: v.literal('act'),
  id: safeInteger(),
  turn: safeInteger(),
  count: safeInteger(),
  action: v.unknown(),
});

const seats = v.array(v.string());

/** From a room, after each change. Later versions may add fields. */
export const updateSchema = v.object({
  protocol: v.literal(PROTOCOL),
  /** The first on a connection is a `welcome`. */
  type: v.picklist(['welcome', 'update']),
  realTime: flag(),
  turn: safeInteger(),
  count: safeInteger(),
  /** The `id` of each action of this client that has now been played. */
  played: v.array(safeInteger()),
  events: v.array(v.unknown()),
  snapshot: v.object({
    seat: v.nullable(v.string()),
    view: v.unknown(),
    legal: v.array(v.unknown()),
    toMove: seats,
    waitingFor: seats,
    score: v.number(),
    over: flag(),
    winners: seats,
    msLeft: v.nullable(v.number()),
  }),
});

/** From a room. It has no `id` if the message could not be read, or if it answers none. */
export const refusalSchema = v.object({
  protocol: v.literal(PROTOCOL),
  type: v.literal('refusal'),
  id: v.nullable(safeInteger()),
  reason: v.string(),
  message: v.string(),
});

export const answerSchema = v.variant('type', [updateSchema, refusalSchema]);

export type Act = v.InferOutput<typeof actSchema>;
export type Update = v.InferOutput<typeof updateSchema>;
export type Answer = v.InferOutput<typeof answerSchema>;

/** Throws a `StepcadeError` unless the text is a client's well-formed message. */
export function parseAct(text: unknown): Act {
  if (ArrayBuffer.isView(text))
    fail('invalid-argument', 'message', 'expected text. The server must call toString on a Buffer');
  requireText(text, 'message', 'message', LONGEST_REQUEST);
  return validate(actSchema, parseJson(text), 'invalid-argument', 'message');
}

/** A connection that fails has lost the message, which connecting again makes good. */
export function post(send: (text: string) => unknown, message: Act | Answer): void {
  const text = JSON.stringify(message);
  try {
    const sent = send(text);
    if (sent instanceof Promise) sent.catch(() => {});
  } catch {
    // It is lost.
  }
}
