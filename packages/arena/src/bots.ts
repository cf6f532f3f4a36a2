import type { Random } from '@stepcade/core';
import { askerOf, Forfeit, messageOf, type Referee, type Seat, streamAt } from '@stepcade/core/internal';

/**
 * A {@link core.Bot | Bot} that may answer with a promise, as one does that calls a language model, a neural network or
 * a server. It may start with a promise too. Play it with {@link runTournamentAsync} or {@link runMatchesAsync}.
 *
 * A rejected promise forfeits the game. There is no timeout, so reject when you have waited long enough.
 *
 * @example
 * ```ts
 * import { type AsyncBot, runTournamentAsync } from 'stepcade/arena';
 * import { tetromino, type TetrominoAction, type TetrominoView } from 'stepcade/tetromino';
 *
 * const askServer = async (choices: number) => choices - 1; // stands in for a request
 * const remote: AsyncBot<TetrominoView, TetrominoAction> = () => async (view, legal) =>
 *   legal[await askServer(legal.length)];
 *
 * const entrants = [{ name: 'remote', bot: remote }];
 * const { games } = await runTournamentAsync(tetromino, { entrants, seeds: [0], maxActions: 5 });
 * console.log(games[0].actions); // => 5
 * ```
 *
 * @category Tournaments
 */
export type AsyncBot<View, Action> = () => AsyncChooser<View, Action> | PromiseLike<AsyncChooser<View, Action>>;

type AsyncChooser<View, Action> = (
  view: View,
  legal: readonly Action[],
  random: Random,
  seat?: string,
) => Action | PromiseLike<Action>;

export type AnyBot = AsyncBot<unknown, unknown>;

/** Why an entrant plays no further. One that resigns has done nothing wrong. */
export interface Fault {
  readonly fault: string;
  readonly resigns?: boolean;
}

/** What a bot answered, which has not been checked, or its fault. */
export type Choice = { readonly action: unknown } | Fault;

/** Thrown for a program that gives up. */
export class Resignation extends Error {}

/** Asks a seat's bot for its choice on each state of one game. */
export function seatBot(referee: Referee, seat: Seat, bot: AnyBot) {
  const { engine } = referee;
  const ask = askerOf(bot, seat, streamAt(referee, seat), faultOf);
  return (state: unknown) => ask(engine.view(state, seat), engine.legalActions(state, seat));
}

export function faultOf(thrown: unknown): Fault {
  if (thrown instanceof Resignation) return { fault: thrown.message, resigns: true };
  return { fault: thrown instanceof Forfeit ? thrown.message : `The bot threw: ${messageOf(thrown)}` };
}
