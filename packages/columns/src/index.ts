/**
 * Columns, and its cascade resolver, which any match-three game can use by itself.
 *
 * @example
 * ```ts
 * import { columns, resolveCascade } from 'stepcade/columns';
 *
 * const { state } = columns.step(columns.init(7), { type: 'place', column: 0, turns: 1 });
 * console.log(columns.render(columns.view(state)));
 *
 * const { board, waves } = resolveCascade([
 *   [1, 2, 3],
 *   [1, 3, 2],
 *   [1, 1, 1],
 * ]);
 * console.log(board, waves[0].cleared.length);
 * ```
 *
 * @module columns
 */

export { demo, greedy, random } from './bots';
export { dealBoard } from './cascade/deal';
export type { Block, Board, Cell, Fall } from './cascade/grid';
export type { Match } from './cascade/matches';
export type { Movement, Refill, Slide } from './cascade/movement';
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
