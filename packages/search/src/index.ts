/**
 * Bots for any engine that has `imagine`. They count nodes and not time, so they play the same on every machine.
 *
 * @example
 * ```ts
 * import { playGame } from 'stepcade/arena';
 * import { columns } from 'stepcade/columns';
 * import { beamSearch } from 'stepcade/search';
 *
 * const entrant = { name: 'beam', bot: beamSearch(columns) };
 * console.log(playGame(columns, { entrant, seed: 1, maxActions: 10 }).result.score);
 * ```
 *
 * @module search
 */
export { type BeamOptions, beamSearch } from './beam';
export type { SearchOptions } from './options';
export { type TreeOptions, treeSearch } from './tree';
