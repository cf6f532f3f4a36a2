import { type Bot, type Game, type KeyMap, validate } from '@stepcade/core';
import { deepFreeze } from '@stepcade/core/kit';
import { random } from '../bots/random';
import { bcts, dellacherie, dt10 } from '../bots/weighted';
import { game as solo } from '../game';
import type { TetrominoAction } from '../model/actions';
import type { TetrominoView } from '../model/view';
import { adapt } from './adapt';
import { versus } from './engine';
import { asActionOf, type VersusAction } from './model/actions';
import { DEFAULTS } from './model/options';
import { type Seat, seatSchema } from './model/seats';
import type { VersusView } from './model/view';
import { planner } from './planner';

const PACE = 20;

/**
 * The keys of the solo game, as inputs of one seat.
 *
 * @param seat - `'1'` or `'2'`.
 * @throws `invalid-argument`, for any other seat.
 *
 * @example
 * ```ts
 * import { keyMapFor } from 'stepcade/tetromino/versus';
 *
 * console.log(keyMapFor('2').drop.action); // { type: 'input', player: '2', input: { type: 'hardDrop' } }
 * ```
 */
export function keyMapFor(seat: Seat): KeyMap<VersusAction> {
  validate(seatSchema, seat, 'invalid-argument', 'seat');
  const controls = Object.entries(solo.keyMap ?? {}).map(([name, control]) => {
    return [name, { ...control, action: asActionOf(seat, control.action) }];
  });
  return deepFreeze(Object.fromEntries(controls));
}

/** The versus engine with solo bots in its seats, the keys of seat 1, and `adapt`, which seats any other solo bot. */
export const game: Omit<Required<Game<typeof versus>>, 'adapt'> & {
  /** Seats a solo bot. It sees its own well and the solo actions, and is asked only while it has a piece in play. */
  adapt(bot: Bot<TetrominoView, TetrominoAction>): Bot<VersusView, VersusAction>;
  /** The same for a bot that answers with promises, which then needs `runMatchesAsync`. */
  adapt(
    bot: () => (
      ...question: Parameters<ReturnType<Bot<TetrominoView, TetrominoAction>>>
    ) => PromiseLike<TetrominoAction>,
  ): Bot<VersusView, VersusAction>;
} = {
  engine: versus,
  title: 'Versus',
  bots: { bcts: adapt(bcts), dellacherie: adapt(dellacherie), random: adapt(random), planner, dt10: adapt(dt10) },
  entrants: ['bcts', 'dellacherie', 'random'],
  keyMap: keyMapFor('1'),
  maxActions: DEFAULTS.maxTicks / PACE,
  pace: PACE,
  adapt: adapt as (bot: unknown) => Bot<VersusView, VersusAction>,
};
