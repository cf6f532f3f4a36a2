import { type AnyEngine, hashState } from 'stepcade/core';

/** Whether two sets of options give the same game, however much of each is left to the defaults. */
export function isSameConfig(engine: AnyEngine, one: unknown, other: unknown): boolean {
  return hashState(engine.parseConfig(one)) === hashState(engine.parseConfig(other));
}
