/**
 * A tetromino match for two seats, `'1'` and `'2'`, in which clearing rows sends garbage to the other well.
 *
 * @example
 * ```ts
 * import { versus } from 'stepcade/tetromino/versus';
 *
 * const start = versus.init(42);
 * const dropped = versus.step(start, { type: 'input', player: '1', input: { type: 'hardDrop' } }).state;
 * const { state } = versus.step(dropped, { type: 'tick', n: 20 });
 * console.log(versus.render(versus.view(state, '1')));
 * ```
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
export { attackOf } from './rules/attack-of';
