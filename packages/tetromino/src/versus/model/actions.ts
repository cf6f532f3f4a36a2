import type { Tick } from '@stepcade/core';
import { actions as soloActions, type TetrominoAction } from '../../model/actions';
import { type Seat, seatSchema } from './seats';

/**
 * An action of one seat in its own well. Once that seat has topped out, it is rejected as `game-over`.
 *
 * @category Playing
 */
export interface VersusInput {
  readonly type: 'input';
  /** The seat that acts. */
  readonly player: Seat;
  /** What it does: any action of the solo game but `tick` and `garbage`. */
  readonly input: Exclude<TetrominoAction, { readonly type: 'tick' | 'garbage' }>;
}

/**
 * An input to `versus.step`: what one seat does, or a tick, which lets time pass in both wells.
 *
 * @category Playing
 */
export type VersusAction = VersusInput | Tick;

const { garbage: _garbage, ...inputs } = soloActions;

export const actions = { input: { player: seatSchema, input: inputs } };

export const isPlayerAction = (action: VersusAction, player?: string): boolean =>
  action.type === 'tick' || player === undefined || action.player === player;

/** A solo action as a seat's. It is not checked, so one that is malformed stays so, for `step` to report. */
export function asActionOf(player: Seat, action: TetrominoAction): VersusAction {
  if (action?.type === 'tick') return action;
  return { type: 'input', player, input: action as VersusInput['input'] };
}
