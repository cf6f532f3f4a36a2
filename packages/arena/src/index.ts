/**
 * Tournaments, rated matches and high-score tables, for any engine.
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
export type { AsyncBot } from './bot-player';
export { type Entrant, type GameResult, type GameSettings, type PlayedGame, playGame } from './game';
export { type MatchEntrant, type MatchResult, type MatchSettings, type PlayedMatch, playMatch } from './matches/match';
export { type Matches, type MatchesOptions, runMatches, runMatchesAsync } from './matches/round-robin';
export { type MatchStanding, rateEntrants, type Tally } from './matches/standings';
export {
  createScoreTable,
  parseScoreTable,
  type ScoreEntry,
  type ScoreRules,
  type ScoreTable,
  type Submission,
  submitScore,
} from './scores';
export { type Lead, rankEntrants, type Standing } from './standings';
export { runTournament, runTournamentAsync, type Tournament, type TournamentOptions } from './tournament';
