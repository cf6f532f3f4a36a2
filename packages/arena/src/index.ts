/**
 * Compare bots and rank players, in any game.
 *
 * | To | Use |
 * | --- | --- |
 * | Benchmark bots on the same seeds of a single-player game | {@link runTournament} |
 * | Play bots against each other, for Elo ratings | {@link runMatches} |
 * | Keep a leaderboard of verified high scores | {@link createScoreTable}, {@link submitScore} |
 * | Play one game or match with a bot, and record it | {@link playGame}, {@link playMatch} |
 *
 * The manual has [Tournaments](../../../docs/tournaments.md), [Matches and ratings](../../../docs/matches.md) and
 * [Leaderboards](../../../docs/leaderboards.md).
 *
 * @example
 * ```ts
 * import { runTournament } from 'stepcade/arena';
 * import { bcts, random, tetromino } from 'stepcade/tetromino';
 *
 * const { standings } = runTournament(tetromino, {
 *   entrants: [{ name: 'bcts', bot: bcts }, { name: 'random', bot: random }],
 *   seeds: [0, 1],
 *   maxActions: 20,
 * });
 * for (const { rank, name, mean } of standings) console.log(rank, name, mean);
 * // => 1 bcts 2596
 * // => 2 random 1782.5
 * ```
 *
 * @categoryDescription Tournaments
 * In {@link runTournament}, entrants play the same games alone, and are ranked by score.
 *
 * @categoryDescription Matches
 * In {@link runMatches}, bots meet in a two-player game, and are rated by wins.
 *
 * @categoryDescription Leaderboards
 * Start with {@link createScoreTable}, and {@link submitScore} with the replay that proves it.
 *
 * @module arena
 */
export type { AsyncBot } from './bots';
export { type Entrant, type GameResult, type PlayedGame, playGame } from './game';
export { type MatchEntrant, type MatchResult, type MatchSettings, type PlayedMatch, playMatch } from './matches/match';
export { type Matches, type MatchesOptions, runMatches, runMatchesAsync } from './matches/round-robin';
export { type MatchStanding, rateEntrants, type Tally } from './matches/standings';
export { parseScoreTable } from './scores/parse';
export type { ScoreRules } from './scores/rules';
export { type Submission, submitScore } from './scores/submit';
export { createScoreTable, type ScoreEntry, type ScoreTable } from './scores/table';
export type { GameSettings } from './settings';
export { type Lead, rankEntrants, type Standing } from './standings';
export { runTournament, runTournamentAsync, type Tournament, type TournamentOptions } from './tournament';
