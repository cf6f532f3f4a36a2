// A game is refereed by one generator, whether its bots answer at once or later. It yields only when it has to wait.
import type { Choice } from './bot-player';

/** Play that may have to wait for bots. It yields each promised choice, and gets the choice back. */
export type Play<Result> = Generator<Promise<Choice>, Result, Choice>;

const TOO_LATE = { fault: 'The bot is async, so it needs runTournamentAsync or runMatchesAsync' };

/** Plays to the end at once. A bot that makes it wait forfeits. */
export function finishNow<Result>(play: Play<Result>): Result {
  let next = play.next();
  while (!next.done) next = play.next(TOO_LATE);
  return next.value;
}

/** Plays to the end, and waits for each bot that needs it. */
export async function finishLater<Result>(play: Play<Result>): Promise<Result> {
  let next = play.next();
  while (!next.done) next = play.next(await next.value);
  return next.value;
}
