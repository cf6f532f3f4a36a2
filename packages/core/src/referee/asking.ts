// Asks a bot for its choice, whether it answers at once or later, and whatever it throws.
import { describe } from '../error';
import { botStream } from '../random/key';
import type { Random } from '../random/stream';
import { isPromise } from '../values';
import type { Seat } from './door';
import type { Referee } from './referee';

/** Thrown for a bot, to have it forfeit in these very words. */
export class Forfeit extends Error {}

/** The random stream of the bot in a seat. */
export const streamAt = ({ seed, seats }: Referee, seat: Seat): Random =>
  botStream(seed, seats.length > 1 ? seat : undefined);

/** Starts a bot when it is first asked. The result neither throws nor rejects: `faultOf` says what a failure becomes. */
export function askerOf<Fault>(bot: () => unknown, seat: Seat, random: Random, faultOf: (thrown: unknown) => Fault) {
  type Answer = { readonly action: unknown } | Fault;
  let started: unknown;

  function ask(chooser: unknown, view: unknown, legal: readonly unknown[]): unknown {
    started = chooser;
    if (typeof chooser === 'function') return chooser(view, legal, random, seat);
    if (isPromise(chooser)) return chooser.then((ready) => ask(ready, view, legal));
    throw new Forfeit(`A bot must return its choosing function, not ${describe(chooser)}`);
  }

  return (view: unknown, legal: readonly unknown[]): Answer | Promise<Answer> => {
    try {
      const answer = ask(started ?? bot(), view, legal);
      return isPromise(answer) ? Promise.resolve(answer).then((action) => ({ action }), faultOf) : { action: answer };
    } catch (error) {
      return faultOf(error);
    }
  };
}
