import type { AnyEngine, BotOf, Random } from '@stepcade/core';
import type { SearchOptions } from './options';
import { type Problem, problemOf } from './problem';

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
