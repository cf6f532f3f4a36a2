/**
 * Match-three logic for your own game, and Columns, a falling-gem game that is built on it.
 *
 * - **For a match-three game**, {@link dealBoard} fills a level, {@link findSwaps} lists the legal moves, and
 *   {@link resolveCascade} clears matches, applies gravity and refills. {@link CascadeOptions} adds crates, holes,
 *   wildcards and special gems. The [cascades guide](../../../docs/cascades.md) shows how they fit together.
 * - **To play Columns**, start with the engine, {@link columns}.
 *
 * @example
 * ```ts
 * import { resolveCascade } from 'stepcade/columns';
 *
 * // The 1s clear, and a 2 falls into a second match.
 * const { board, waves } = resolveCascade([
 *   [2, 0, 0, 0],
 *   [1, 0, 0, 0],
 *   [1, 0, 0, 0],
 *   [1, 2, 2, 3],
 * ]);
 * console.log(waves.map(({ matches }) => matches[0].kind)); // => [ 1, 2 ]
 * console.log(board.at(-1)); // => [ 0, 0, 0, 3 ]
 * ```
 *
 * @categoryDescription Match-three
 * {@link resolveCascade}, {@link findSwaps} and {@link dealBoard} work on any board of numbers, by your
 * {@link CascadeOptions}.
 *
 * @categoryDescription Cascade results
 * A {@link Cascade} and each {@link Wave} of it say what cleared and what moved, for animation.
 *
 * @categoryDescription Playing Columns
 * The engine, {@link columns}, takes {@link ColumnsOptions} and each {@link ColumnsAction}, and gives a
 * {@link ColumnsView}.
 *
 * @categoryDescription Bots
 * Computer players of Columns.
 *
 * @module columns
 */

export { demo, greedy, random } from './bots';
export { dealBoard } from './cascade/deal';
export type { Movement, Refill, Slide } from './cascade/gravity';
export type { Block, Board, Cell, Fall } from './cascade/grid';
export type { Match } from './cascade/matches';
export type { CascadeOptions, WaveEffects } from './cascade/options';
export { type Cascade, clearOnce, resolveCascade, settle } from './cascade/resolve';
export { findSwaps, type Swap } from './cascade/swaps';
export type { Wave } from './cascade/waves';
export { columns } from './engine';
export { game, keyMap } from './game';
export type { ColumnsAction, ColumnsReason } from './model/actions';
export type { ColumnsEvent } from './model/events';
export type { ColumnsOptions } from './model/options';
export type { ColumnsState } from './model/state';
export type { ColumnsView } from './model/view';
export { scoreWaves, type WaveScoring } from './rules/scoring';
