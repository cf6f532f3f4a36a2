import { isOver } from '../../model/state';
import { listLegal as listSolo } from '../../rules/legal';
import { asActionOf, type VersusAction } from '../model/actions';
import { type Seat, seatsOf } from '../model/seats';
import { type State, soloOf } from '../model/state';

/** A seat's list is the solo game's, in the same order. With no player it is both lists, less their ticks. */
export function listLegal(state: State, player?: string): VersusAction[] {
  const legal = seatsOf(player).flatMap((seat) => legalFor(state, seat));
  return player === undefined ? legal.filter(({ type }) => type !== 'tick') : legal;
}

function legalFor(state: State, seat: Seat): VersusAction[] {
  const well = soloOf(state, state.sides[seat]);
  return isOver(well) ? [] : listSolo(well).map((action) => asActionOf(seat, action));
}
