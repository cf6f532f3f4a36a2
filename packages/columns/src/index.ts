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
export type { ColumnsAction, ColumnsReason } from './actions';
export { demo, greedy, random } from './bots';
export type { Block, Board, Fall } from './cascade/grid';
export type { Match } from './cascade/matches';
export type { CascadeOptions } from './cascade/options';
export { type Cascade, clearOnce, resolveCascade, settle, type Wave } from './cascade/resolve';
export type { ColumnsOptions } from './config';
export { columns } from './engine';
export type { ColumnsEvent } from './events';
export { keyMap } from './keys';
export { scoreWaves, type WaveScoring } from './scoring';
export type { ColumnsState } from './state';
export type { ColumnsView } from './view';
