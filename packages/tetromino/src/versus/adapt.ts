import { type Bot, type Random, validate } from '@stepcade/core';
import { botSchema, isPromise } from '@stepcade/core/internal';
import type { TetrominoAction } from '../model/actions';
import type { TetrominoView } from '../model/view';
import { asActionOf, type VersusAction } from './model/actions';
import { type Seat, seatSchema } from './model/seats';
import type { VersusView } from './model/view';

/**
 * A bot that may answer with a promise.
 *
 * @inline
 */
export type LateBot<View, Action> = () => (
  view: View,
  legal: readonly Action[],
  random: Random,
  seat?: string,
) => Action | PromiseLike<Action>;

/** Seats a solo bot. It sees its own well and the solo actions, and is asked only while it has a piece in play. */
export function adapt(bot: Bot<TetrominoView, TetrominoAction>): Bot<VersusView, VersusAction>;
export function adapt(bot: LateBot<TetrominoView, TetrominoAction>): LateBot<VersusView, VersusAction>;
export function adapt(bot: LateBot<TetrominoView, TetrominoAction>): LateBot<VersusView, VersusAction> {
  validate(botSchema, bot, 'invalid-argument', 'bot');
  return () => {
    const starting = bot();
    return (view, legal, random, named) => {
      const seat = validate(seatSchema, named ?? view.player, 'invalid-argument', 'seat');
      const { well } = view.sides[seat];
      if (!well.piece) return { type: 'tick' };
      const answer = then(starting, (choose) => choose(well, soloActions(legal, seat), random, seat));
      return then(answer, (action) => asActionOf(seat, action));
    };
  };
}

/** Goes on at once, unless the value is a promise. */
function then<From, To>(value: From | PromiseLike<From>, next: (value: From) => To | PromiseLike<To>) {
  return isPromise(value) ? value.then(next) : next(value);
}

function soloActions(legal: readonly VersusAction[], seat: Seat): TetrominoAction[] {
  const actions: TetrominoAction[] = [];
  for (const action of legal) {
    if (action.type === 'tick') actions.push(action);
    else if (action.player === seat) actions.push(action.input);
  }
  return actions;
}
