import * as v from 'valibot';
import type { Tick } from './contract';
import { describe, fail } from './error';
import { LONGEST_TICK } from './limits';
import { integer, object } from './schema';
import { validate } from './validate';

type TypedSchema = v.GenericSchema & { entries: { type: { literal: string } } };

export const tickSchema = object({ type: v.literal('tick'), n: v.optional(integer(1, LONGEST_TICK), 1) });

/** Makes a parser for a union on `type`, given a schema for each member. `at` is its path within an action. */
export function actionReader<Schema extends TypedSchema>(schemas: readonly Schema[], at = '') {
  const byType = new Map<unknown, Schema>(schemas.map((schema) => [schema.entries.type.literal, schema]));
  return (input: unknown): v.InferOutput<Schema> => {
    if (typeof input !== 'object' || input === null || Array.isArray(input)) {
      fail('invalid-action', at, `expected an object with a type, got ${describe(input)}`);
    }
    const { type } = input as { type?: unknown };
    const schema = byType.get(type);
    if (schema) return validate(schema, input, 'invalid-action', at);
    const problem = `expected one of ${[...byType.keys()].join(', ')}, got ${describe(type)}`;
    return fail('invalid-action', at ? `${at}.type` : 'type', problem);
  };
}

/** How many ticks an action holds. The schema runs only to explain a fault, since `step` is a hot path. */
export function tickCount(tick: Tick): number {
  const { n } = tick;
  if (n === undefined && keyCount(tick) === 1) return 1;
  if (n !== undefined && Number.isInteger(n) && n >= 1 && n <= LONGEST_TICK && keyCount(tick) === 2) return n;
  return validate(tickSchema, tick, 'invalid-action').n;
}

/** With the right count and the right fields, an action has no mistyped one, as `{ type: 'tick', count: 60 }` has. */
export function keyCount(action: object): number {
  let count = 0;
  for (const _ in action) count++;
  return count;
}
