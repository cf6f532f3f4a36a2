import { type AnyEngine, validate } from '@stepcade/core';
import { integer, object, requireEngine } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';

/**
 * The options that {@link beamSearch} and {@link treeSearch} share.
 *
 * @category Options
 */
export interface SearchOptions<State> {
  /**
   * The evaluation function (heuristic). Left out, it is the bot's score less half the mean of its rivals', and the end of a
   * real-time single-player game is a loss. A match that is won or lost outweighs whatever it returns.
   *
   * @param state - An imagined state that some moves lead to.
   * @param seat - The bot's seat, in a multiplayer game.
   * @returns What the state is worth to the bot. More is better, and `Infinity` and `-Infinity` are a win and a loss.
   */
  evaluate?(state: State, seat?: string): number;
  /**
   * How many moves to look ahead: 1 to 1,000. {@link treeSearch} counts every seat's moves (plies).
   * @defaultValue From `12` down to `2` as the choice of moves widens; `100` for {@link treeSearch} in a turn-based
   *   multiplayer game
   */
  readonly depth?: number;
  /**
   * The ticks that pass after each move in a real-time game: 1 to 3,600. In a match, make it the match's `pace`.
   * @defaultValue `8`, or `20` in a multiplayer game
   */
  readonly pace?: number;
}

const shared = {
  evaluate: v.optional(v.function('a function from a state to a number')),
  depth: v.optional(integer(1, 1000)),
  pace: v.optional(integer(1, 3600)),
};

/** Checks a search's arguments. `counts` gives the highest value of each option that is its own. */
export function checkArguments(engine: AnyEngine, options: unknown, counts: Readonly<Record<string, number>>): void {
  requireEngine(engine);
  if (typeof engine.imagine !== 'function') {
    fail(
      'invalid-argument',
      'engine',
      `"${engine.id}" has no imagine, which a search needs to make a state from a view`,
    );
  }
  const own = Object.entries(counts).map(([name, most]) => [name, v.optional(integer(1, most))] as const);
  validate(object({ ...shared, ...Object.fromEntries(own) }), options, 'invalid-argument');
}
