/**
 * Tournaments, standings and high-score tables, for any engine.
 *
 * @example
 * ```ts
 * import { runTournament } from 'stepcade/arena';
 * import { bcts, random, tetromino } from 'stepcade/tetromino';
 *
 * const { standings } = runTournament(tetromino, {
 *   entrants: [{ name: 'bcts', bot: bcts }, { name: 'random', bot: random }],
 *   seeds: [0, 1, 2, 3],
 *   maxActions: 100,
 * });
 * console.table(standings);
 * ```
 *
 * @module arena
 */
export { type Entrant, type GameResult, type GameSettings, type PlayedGame, playGame } from './game';
export {
  createScoreTable,
  parseScoreTable,
  type ScoreEntry,
  type ScoreRules,
  type ScoreTable,
  type Submission,
  submitScore,
} from './scores';
export { rankEntrants, type Standing } from './standings';
export { runTournament, type Tournament, type TournamentOptions } from './tournament';
