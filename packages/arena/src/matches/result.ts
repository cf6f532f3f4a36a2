// What an engine says of a match's end. A slip in it would otherwise be rated as a draw.
import { type AnyEngine, validate } from '@stepcade/core';
import { describe, oneOf, winnersOf } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';

export function checkedWinners(engine: AnyEngine, state: unknown, seats: readonly string[]): readonly string[] {
  const schema = v.array(oneOf(seats), 'a list of seats');
  return validate(schema, winnersOf(engine, state), 'invalid-argument', 'engine.winners');
}

export function checkedScores(engine: AnyEngine, state: unknown, seats: readonly string[]): number[] {
  return seats.map((seat) => {
    const { score } = engine.status(state, seat);
    if (Number.isFinite(score)) return score;
    return fail('invalid-argument', 'engine', `the score of ${describe(seat)} is ${describe(score)}, not a number`);
  });
}
