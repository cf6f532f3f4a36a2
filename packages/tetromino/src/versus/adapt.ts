import { type Bot, validate } from '@stepcade/core';
import { botSchema, isPromise } from '@stepcade/core/internal';
import type { TetrominoAction } from '../model/actions';
import type { TetrominoView } from '../model/view';
import { asActionOf, type VersusAction } from './model/actions';
import { type Seat, seatSchema } from './model/seats';
import type { VersusView } from './model/view';

/** Seats a solo bot. It sees its own well and the solo actions, and is asked only while it has a piece in play. */
export function adapt(bot: Bot<TetrominoView, TetrominoAction>): Bot<VersusView, VersusAction> {
  validate(botSchema, bot, 'invalid-argument', 'bot');
  return () => {
    const choose = bot();
    return isPromise(choose) ? later(choose, seatChooser) : seatChooser(choose);
  };
}

function seatChooser(
  choose: ReturnType<Bot<TetrominoView, TetrominoAction>>,
): ReturnType<Bot<VersusView, VersusAction>> {
  return (view, legal, random, named) => {
    const seat = validate(seatSchema, named ?? view.player, 'invalid-argument', 'seat');
    const { well } = view.sides[seat];
    if (!well.piece) return { type: 'tick' };
    const answer = choose(well, soloActions(legal, seat), random, seat);
    const asInput = (action: TetrominoAction) => asActionOf(seat, action);
    return isPromise(answer) ? later(answer, asInput) : asInput(answer);
  };
}

/** `Bot` is typed as synchronous. Only a host that awaits its bots seats one that is not, and it awaits this too. */
const later = <From, To>(promised: From, convert: (value: From) => To): To =>
  Promise.resolve(promised).then(convert) as To;

function soloActions(legal: readonly VersusAction[], seat: Seat): TetrominoAction[] {
  const actions: TetrominoAction[] = [];
  for (const action of legal) {
    if (action.type === 'tick') actions.push(action);
    else if (action.player === seat) actions.push(action.input);
  }
  return actions;
}
