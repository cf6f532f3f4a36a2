/**
 * A falling-block game as pure functions: modern guideline rules (SRS, 7-bag, hold, ghost piece, T-spins), a classic
 * tournament game, and the game used in reinforcement-learning research.
 *
 * - **To play**, start with the engine, {@link tetromino}. {@link TetrominoOptions} picks the rules, and you draw the
 *   {@link TetrominoView}.
 * - **To write a bot**, choose among {@link placements}, or give {@link weightedBot} your own weights.
 * - **To change the rules**, such as pieces, wall kicks, gravity or scoring, see {@link Rules}.
 * - **For two players**, see {@link tetromino/versus! | stepcade/tetromino/versus}.
 *
 * @example
 * ```ts
 * import { tetromino } from 'stepcade/tetromino';
 *
 * let state = tetromino.init(42, { preset: 'guideline' });
 * state = tetromino.step(state, { type: 'move', direction: 'left' }).state;
 * state = tetromino.step(state, { type: 'hardDrop' }).state;
 *
 * const { board, next, score } = tetromino.view(state);
 * console.log(board.at(-1), next.join(''), score); // => ..SS...... OTZIJ 38
 * ```
 *
 * @categoryDescription Playing
 * The engine, {@link tetromino}, takes {@link TetrominoOptions} and each {@link TetrominoAction}.
 *
 * @categoryDescription Drawing
 * A {@link TetrominoView} is all that a renderer needs.
 *
 * @categoryDescription Bots
 * Computer players: {@link planner} attacks, {@link bcts} survives, and {@link weightedBot} takes your own heuristic.
 *
 * @categoryDescription Move generation
 * {@link placements} lists where a piece can go, and {@link pathTo} the keys that take it there.
 *
 * @categoryDescription Custom rules
 * {@link Rules} describes the pieces, rotation system, gravity, lock delay and scoring.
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
export { srsPlus } from './model/kicks';
export type { Goal, TetrominoOptions } from './model/options';
export type { KickTable, RuleOverrides, Rules, Scoring, ShapeRule } from './model/rule-set';
export type { TetrominoState } from './model/state';
export type { DelayView, PieceView, TetrominoView } from './model/view';
export type { Cell } from './model/well';
export { pathTo } from './search/path';
export { perft } from './search/perft';
export { cellsOf, placements } from './search/placements';
