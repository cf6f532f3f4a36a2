import { type Bot, type Game, type KeyMap, validate } from '@stepcade/core';
import { deepFreeze } from '@stepcade/core/kit';
import { random } from '../bots/random';
import { bcts, dellacherie, dt10 } from '../bots/weighted';
import { game as solo } from '../game';
import type { TetrominoAction } from '../model/actions';
import type { TetrominoView } from '../model/view';
import { adapt, type LateBot } from './adapt';
import { versus } from './engine';
import { asActionOf, type VersusAction } from './model/actions';
import { DEFAULTS } from './model/options';
import { type Seat, seatSchema } from './model/seats';
import type { VersusView } from './model/view';
import { planner } from './planner';

const PACE = 20;

/**
 * Gives the default key bindings of the solo game as the inputs of one seat.
 *
 * Both seats get the same keys. For two players on one keyboard, {@link runtime!rebind | rebind} one of them.
 *
 * @param seat - `'1'` or `'2'`.
 * @returns The `keyMap` of the solo {@link tetromino!game | game}, with each action wrapped in a {@link VersusInput}.
 * @throws `invalid-argument`, for any other seat.
 *
 * @example
 * ```ts
 * import { keyMapFor } from 'stepcade/tetromino/versus';
 *
 * const { keys, action } = keyMapFor('2').drop;
 * console.log(keys); // => [ 'space' ]
 * console.log(action);
 * // => { type: 'input', player: '2', input: { type: 'hardDrop' } }
 * ```
 *
 * @category Playing
 */
export function keyMapFor(seat: Seat): KeyMap<VersusAction> {
  validate(seatSchema, seat, 'invalid-argument', 'seat');
  const controls = Object.entries(solo.keyMap).map(([name, control]) => {
    return [name, { ...control, action: asActionOf(seat, control.action) }];
  });
  return deepFreeze(Object.fromEntries(controls));
}

/**
 * The {@link versus} engine bundled with its bots, the keys of seat 1, and `adapt`, which seats any solo bot.
 *
 * `bots` has `bcts`, `dellacherie`, `dt10`, `random` and `planner`, ready to play. This `planner` also reacts to its
 * incoming garbage and to the match's attack table, which `adapt(planner)` cannot.
 *
 * @example
 * ```ts
 * import { playMatch } from 'stepcade/arena';
 * import { weightedBot } from 'stepcade/tetromino';
 * import { game } from 'stepcade/tetromino/versus';
 *
 * const entrants = [
 *   { name: 'mine', bot: game.adapt(weightedBot({ holes: -4, landingHeight: -1 })) },
 *   { name: 'random', bot: game.bots.random },
 * ];
 * const { result } = playMatch(game.engine, { entrants, seed: 7, config: { well: { height: 8 } } });
 * console.log(result.winner); // => mine
 * ```
 *
 * @category Bots
 */
export const game: Omit<Required<Game<typeof versus>>, 'adapt' | 'tasks'> & {
  /**
   * Turns a solo bot into one that plays either seat of a match.
   *
   * @param bot - It gets the view of its own well and the solo legal actions, and is asked only while it has a piece.
   * @returns A bot whose actions are the inputs of its seat.
   * @throws `invalid-argument`, if `bot` is not a function.
   */
  adapt(bot: Bot<TetrominoView, TetrominoAction>): Bot<VersusView, VersusAction>;
  /**
   * Does the same for a solo bot that answers with promises.
   *
   * @param bot - An asynchronous solo bot.
   * @returns A bot that answers with promises too, and so needs {@link arena!runMatchesAsync | runMatchesAsync}.
   * @throws `invalid-argument`, if `bot` is not a function.
   */
  adapt(bot: LateBot<TetrominoView, TetrominoAction>): LateBot<VersusView, VersusAction>;
} = {
  engine: versus,
  title: 'Versus',
  bots: { bcts: adapt(bcts), dellacherie: adapt(dellacherie), random: adapt(random), planner, dt10: adapt(dt10) },
  defaultBots: ['bcts', 'dellacherie', 'random'],
  keyMap: keyMapFor('1'),
  maxActions: DEFAULTS.maxTicks / PACE,
  pace: PACE,
  adapt,
};
