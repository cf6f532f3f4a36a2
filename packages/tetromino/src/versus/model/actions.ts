import type { Tick } from '@stepcade/core';
import { actions as soloActions, type TetrominoAction } from '../../model/actions';
import { type Seat, seatSchema } from './seats';

/** What a seat does in its own well: any solo action but `tick` and `garbage`. */
export interface VersusInput {
  readonly type: 'input';
  readonly player: Seat;
  readonly input: Exclude<TetrominoAction, { readonly type: 'tick' | 'garbage' }>;
}

/** An input of one seat, or ticks, which pass in both wells. */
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
