import type { AnyEngine, Random } from '@stepcade/core';
import { describe, isPromise, messageOf } from '@stepcade/core/internal';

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

/** A well-formed action, or why its entrant forfeits. */
export type Choice = { readonly action: unknown } | { readonly fault: string };

/** Thrown by a bot that stands in for a program, to forfeit in these very words. */
export class Forfeit extends Error {}

/** Where a bot sits in one game. */
export interface Place {
  /** Whose view it gets. */
  readonly player: string | undefined;
  readonly random: Random;
}

/** Asks a bot for its choice in each state of one game. */
export function botPlayer(bot: AsyncBot<unknown, unknown>, engine: AnyEngine, place: Place) {
  const ask = askerOf(bot, place, (answer) => engine.parseAction(answer));
  return (state: unknown) => ask(engine.view(state, place.player), engine.legalActions(state, place.player));
}

/** Starts a bot when it is first asked, and has `parse` check its answers. Whatever it does, this neither throws nor rejects. */
export function askerOf(
  bot: AsyncBot<unknown, unknown>,
  { player, random }: Place,
  parse: (answer: unknown) => unknown,
) {
  let choose: AsyncChooser<unknown, unknown> | undefined;

  function start(chooser: unknown, view: unknown, legal: readonly unknown[]): unknown {
    if (isPromise(chooser)) return chooser.then((ready) => start(ready, view, legal));
    if (typeof chooser !== 'function') {
      throw new Forfeit(`A bot must return its choosing function, not ${describe(chooser)}`);
    }
    choose = chooser as AsyncChooser<unknown, unknown>;
    return choose(view, legal, random, player);
  }

  function checked(answer: unknown): Choice {
    try {
      return { action: parse(answer) };
    } catch (error) {
      return { fault: messageOf(error) };
    }
  }

  return (view: unknown, legal: readonly unknown[]): Choice | Promise<Choice> => {
    try {
      const answer = choose ? choose(view, legal, random, player) : start(bot(), view, legal);
      return isPromise(answer) ? Promise.resolve(answer).then(checked, faultOf) : checked(answer);
    } catch (error) {
      return faultOf(error);
    }
  };
}

const faultOf = (thrown: unknown): Choice => ({
  fault: thrown instanceof Forfeit ? thrown.message : `The bot threw: ${messageOf(thrown)}`,
});
