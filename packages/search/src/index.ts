/**
 * Game AI without writing a bot: beam search and Monte Carlo tree search (MCTS), for any engine that has
 * {@link core.SearchableEngine.imagine | imagine}.
 *
 * Take {@link beamSearch} for a single-player game, above all with a good `evaluate`, and {@link treeSearch} for a
 * turn-based game against an opponent. Both count nodes and not time, so they play the same on every machine.
 * [Search](../../../docs/search.md) says how they treat hidden information and real time, and how well they play.
 *
 * @example
 * ```ts
 * import { playGame } from 'stepcade/arena';
 * import { columns } from 'stepcade/columns';
 * import { beamSearch } from 'stepcade/search';
 *
 * const entrant = { name: 'beam', bot: beamSearch(columns, { width: 4, samples: 1 }) };
 * const { result } = playGame(columns, { entrant, seed: 1, maxActions: 5 });
 * console.log(result.score); // => 16
 * ```
 *
 * @categoryDescription Searches
 * Each makes a bot for an engine.
 *
 * @categoryDescription Options
 * What a search aims for, and how hard it works.
 *
 * @module search
 */
export { type BeamOptions, beamSearch } from './beam';
export type { SearchOptions } from './bot';
export { type TreeOptions, treeSearch } from './tree';
