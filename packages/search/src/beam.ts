import type { AnyEngine, BotOf, Random, StateOf } from '@stepcade/core';
import { checkArguments, type SearchOptions, searchingBot, usualDepth } from './bot';
import { byPromise, extended, type Line, movesAfter, startingLine } from './line';
import type { Problem } from './problem';

/**
 * The options of {@link beamSearch}. Its time grows with `width` × `samples` × `depth`.
 *
 * @category Options
 */
export interface BeamOptions<State> extends SearchOptions<State> {
  /**
   * The beam width: how many lines of play are kept after each move, 1 to 10,000.
   * @defaultValue `12`
   */
  readonly width?: number;
  /**
   * How many imagined states each line is played in and averaged over: 1 to 1,000. One is enough where nothing is
   * hidden, and more help where much depends on luck.
   * @defaultValue `3`
   */
  readonly samples?: number;
}

/**
 * Makes a bot that plays by beam search: it extends the best few lines of play a move at a time, and plays the first
 * move of the best. An opponent whose turn it is is taken to make the reply that hurts most at once.
 *
 * @typeParam E - The type of the engine.
 * @param engine - Any engine with `imagine`.
 * @param options - What to aim for, and how far to look.
 * @returns A {@link core.Bot | Bot}, for a tournament, a match or a live game.
 * @throws {@link core.StepcadeError} `invalid-argument` for an engine without `imagine`, or for a bad option.
 *   The bot throws the same if `evaluate` returns anything but a number.
 *
 * @example
 * ```ts
 * import { playGame } from 'stepcade/arena';
 * import { maze } from 'stepcade/maze';
 * import { beamSearch } from 'stepcade/search';
 *
 * const careful = beamSearch(maze, {
 *   // The score alone would not mind losing a life.
 *   evaluate: (state) => maze.status(state).score + 100 * maze.view(state).lives,
 *   width: 3,
 *   depth: 3,
 *   samples: 1,
 * });
 * const { result } = playGame(maze, { entrant: { name: 'careful', bot: careful }, seed: 1, maxActions: 20 });
 * console.log(result.score); // => 3
 * ```
 *
 * @category Searches
 */
export function beamSearch<E extends AnyEngine>(engine: E, options: BeamOptions<StateOf<E>> = {}): BotOf<E> {
  checkArguments(engine, options, { width: 10_000, samples: 1000 });
  const { width = 12, samples = 3, depth } = options;

  function search(problem: Problem, random: Random): unknown {
    const start = startingLine(problem, samples);
    let lines = [start];
    for (let left = depth ?? usualDepth(problem); left > 0; left--) {
      const longer = lines.flatMap((line) => {
        const moves = line === start ? problem.moves : movesAfter(problem, line);
        return extended(problem, line, moves, random);
      });
      // The shuffle breaks ties, or a bot that sees nothing to gain would repeat its first legal action for ever.
      lines = firstDistinct(engine, random.shuffle(longer).sort(byPromise), width);
      if (lines.every(({ first }) => first === lines[0].first)) break;
    }
    return lines[0].first ?? problem.moves[0];
  }

  return searchingBot(engine, { ...options }, search);
}

/** Lines that come to the same state would crowd the others out. */
function firstDistinct(engine: AnyEngine, lines: readonly Line[], count: number): Line[] {
  const byState = new Map<string, Line>();
  for (const line of lines) {
    const key = JSON.stringify(engine.fingerprint(line.states[0]));
    if (!byState.has(key)) byState.set(key, line);
    if (byState.size === count) break;
  }
  return [...byState.values()];
}
