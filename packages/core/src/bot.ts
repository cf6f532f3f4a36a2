import type { Random } from './random/stream';

/**
 * A computer player (an AI, or agent). It is called once a game, and returns the function that chooses each action, so
 * what it keeps in that closure lasts for one game. The choosing function gets:
 *
 * - `view`: what its player may know. A bot never sees the state.
 * - `legal`: the legal actions.
 * - `random`: a {@link Random} of its own, which repeats with the seed but tells nothing of the game's chance.
 * - `seat`: which player it is, in a multiplayer game.
 *
 * @see [Writing a bot](../../../docs/guides/writing-a-bot.md)
 *
 * @example
 * ```ts
 * import { playGame } from 'stepcade/arena';
 * import type { Bot } from 'stepcade/core';
 * import { tetromino, type TetrominoAction, type TetrominoView } from 'stepcade/tetromino';
 *
 * const reckless: Bot<TetrominoView, TetrominoAction> = () => (view, legal, random) =>
 *   random.pick(legal.filter(({ type }) => type === 'place'));
 *
 * const { result } = playGame(tetromino, { entrant: { name: 'reckless', bot: reckless }, seed: 1 });
 * console.log(result.outcome, result.actions); // => finished 29
 * ```
 *
 * @category Bots
 */
export type Bot<View, Action> = () => (view: View, legal: readonly Action[], random: Random, seat?: string) => Action;
