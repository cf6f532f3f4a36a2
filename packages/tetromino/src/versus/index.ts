/**
 * Two-player tetromino, in which line clears send garbage to the other well and the last player standing wins.
 *
 * - **To play**, start with the engine, {@link versus}. Its players are the seats `'1'` and `'2'`, and each has a solo
 *   {@link tetromino!TetrominoView | view} to draw.
 * - **For multiplayer**, use {@link keyMapFor} on one machine, or [online play](../../../../docs/guides/online.md) with
 *   rollback.
 * - **For a computer opponent**, {@link game} has ready bots, and seats any solo bot.
 *
 * @example
 * ```ts
 * import { versus } from 'stepcade/tetromino/versus';
 *
 * // Seat 2 waits, while seat 1 drops every piece in the middle.
 * let state = versus.init(42);
 * while (!versus.status(state).over) {
 *   state = versus.step(state, { type: 'input', player: '1', input: { type: 'hardDrop' } }).state;
 *   state = versus.step(state, { type: 'tick' }).state;
 * }
 * console.log(versus.winners(state)); // => [ '2' ]
 * ```
 *
 * @categoryDescription Playing
 * The engine, {@link versus}, takes {@link VersusOptions} and each {@link VersusAction}.
 *
 * @categoryDescription Drawing
 * A {@link VersusView} shows both wells and their incoming garbage.
 *
 * @categoryDescription Bots
 * Computer opponents.
 *
 * @categoryDescription Attacks
 * How much garbage a line clear sends.
 *
 * @module tetromino/versus
 */
export { versus } from './engine';
export { game, keyMapFor } from './game';
export type { VersusAction, VersusInput } from './model/actions';
export type { AttackTable } from './model/attack-tables';
export type { VersusEvent } from './model/events';
export type { VersusOptions } from './model/options';
export type { Seat } from './model/seats';
export type { VersusState } from './model/state';
export type { SideView, VersusView } from './model/view';
export { attackOf } from './rules/attack';
