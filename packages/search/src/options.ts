import { type AnyEngine, validate } from '@stepcade/core';
import { describe, integer, object } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';

/** What both searches take. */
export interface SearchOptions<State> {
  /**
   * What an imagined state is worth to the bot, whose seat in a match is `seat`. More is better, and `Infinity` and
   * `-Infinity` count as a win and a loss. A match that is won or lost outweighs whatever it returns. By default it
   * is the score, less the best of the other seats' scores, and the end of a real-time solo game is a loss.
   */
  evaluate?(state: State, seat?: string): number;
  /**
   * How many moves to look ahead: 1 to 1,000. By default it is 2 to 12, the more the fewer moves there are to choose
   * from, but a tree search plays a game of turns between seats to its end.
   */
  readonly depth?: number;
  /** The ticks that a move takes in a real-time game: 1 to 600. By default 8, and 20 in a match. */
  readonly pace?: number;
}

const shared = {
  evaluate: v.optional(v.function('a function from a state to a number')),
  depth: v.optional(integer(1, 1000)),
  pace: v.optional(integer(1, 600)),
};

/** Checks a search's arguments. `counts` gives the highest value of each option that is its own. */
export function checkArguments(engine: AnyEngine, options: unknown, counts: Readonly<Record<string, number>>): void {
  if (typeof engine?.step !== 'function') {
    fail('invalid-argument', 'engine', `expected an engine, got ${describe(engine)}`);
  }
  if (typeof engine.imagine !== 'function') {
    fail(
      'invalid-argument',
      'engine',
      `"${engine.id}" has no imagine, which a search needs to make a state from a view`,
    );
  }
  const own = Object.entries(counts).map(([name, most]) => [name, v.optional(integer(1, most))] as const);
  validate(object({ ...shared, ...Object.fromEntries(own) }), options, 'invalid-option');
}
