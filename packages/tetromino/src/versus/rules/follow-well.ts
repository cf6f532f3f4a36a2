import { addCapped } from '@stepcade/core/kit';
import type { Result as WellResult } from '../../model/state';
import type { VersusEvent } from '../model/events';
import type { Seat } from '../model/seats';
import type { State } from '../model/state';
import { attack } from './attack';
import { raiseGarbage } from './garbage';
import { takeStep } from './take-step';

/** Takes a step of a seat's well, in which at most one piece locked. If it cleared it attacks, and if not, garbage rises. */
export function followWell(state: State, seat: Seat, step: WellResult, events: VersusEvent[]): void {
  const side = state.sides[seat];
  takeStep(side, seat, step, events);
  if (!step.events.some(({ type }) => type === 'locked')) return;
  side.pieces = addCapped(side.pieces, 1);
  const clear = step.events.find((event) => event.type === 'cleared');
  if (clear?.type === 'cleared') attack(state, seat, clear, events);
  else raiseGarbage(state, seat, events);
}
