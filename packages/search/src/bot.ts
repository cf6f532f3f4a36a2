// What both searches share: their options, and the bot that plays what they find.

import type { AnyEngine, BotOf, Random } from '@stepcade/core';
import { validate } from '@stepcade/core';
import { integer, object, requireEngine } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { type Problem, problemOf } from './problem';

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

/** The bot that plays the move which `search` finds, and searches again once all of that move's actions are sent. */
export function searchingBot<E extends AnyEngine>(
  engine: E,
  options: SearchOptions<unknown>,
  search: (problem: Problem, random: Random) => unknown,
): BotOf<E> {
  const bot: BotOf<AnyEngine> = () => {
    let unsent: unknown[] = [];
    return (view, legal, random, seat) => {
      if (unsent.length === 0) {
        const problem = problemOf(engine, options, { view, legal, random, seat });
        unsent = problem.actionsFor(problem.moves.length > 1 ? search(problem, random) : problem.moves[0]);
      }
      return unsent.shift();
    };
  };
  return bot as BotOf<E>;
}

/** A depth at which a search costs much the same, however many moves there are to choose from. */
export function usualDepth({ moves, choosers }: Problem): number {
  const choices = choosers.length > 1 ? 2 * moves.length : moves.length;
  return Math.max(2, Math.min(12, Math.round(60 / choices)));
}
