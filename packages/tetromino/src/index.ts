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

export type { Weights } from './bots/features';
export { planner } from './bots/planner';
export { random } from './bots/random';
export { bcts, bctsWeights, dellacherie, dellacherieWeights, dt10, dt10Weights, weightedBot } from './bots/weighted';
export { tetromino } from './engine';
export { game, keyMap } from './game';
export type { Place, TetrominoAction, TetrominoReason } from './model/actions';
export type { TetrominoEvent } from './model/events';
export type { Goal, TetrominoOptions } from './model/options';
export type { KickTable, RuleOverrides, Rules, Scoring, ShapeRule } from './model/rule-set';
export { srsPlus } from './model/srs-plus';
export type { TetrominoState } from './model/state';
export type { DelayView, PieceView, TetrominoView } from './model/view';
export type { Cell } from './model/well';
export { pathTo } from './search/path';
export { perft } from './search/perft';
export { cellsOf, placements } from './search/placements';
