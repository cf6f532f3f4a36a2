/**
 * The tetromino field: seeded tournament games, modern rules and the game of the research papers.
 *
 * @example
 * ```ts
 * import { placements, tetromino } from 'stepcade/tetromino';
 *
 * const start = tetromino.init(42, { level: 1 });
 * const [first] = placements(tetromino.view(start));
 * const { state, events } = tetromino.step(start, first);
 * console.log(tetromino.render(tetromino.view(state)), events);
 * ```
 *
 * @module tetromino
 */
export type { Place, TetrominoAction, TetrominoReason } from './actions';
export type { Weights } from './bots/features';
export { random } from './bots/random';
export { bcts, bctsWeights, dellacherie, dellacherieWeights, weightedBot } from './bots/weighted';
export type { TetrominoOptions } from './config';
export { tetromino } from './engine';
export type { TetrominoEvent } from './events';
export type { Cell } from './field';
export { keyMap } from './keys';
export { pathTo } from './path';
export { perft } from './perft';
export { cellsOf, placements } from './placements';
export type { KickTable, RuleOverrides, Rules, Scoring, ShapeRule } from './rules';
export type { TetrominoState } from './state';
export type { PieceView, TetrominoView } from './view';
