import { accept } from '@stepcade/core/kit';
import { isOver } from '../../model/state';
import { tick as tickWell } from '../../rules/tick';
import type { VersusEvent } from '../model/events';
import { SEATS } from '../model/seats';
import { copyState, type Result, type State, soloOf } from '../model/state';
import { deliver } from './attack';
import { outcomeOf } from './ending';
import { followWell } from './follow-well';

/** Lets ticks pass one at a time, since in any of them one well may act on the other. */
export function tick(before: State, ticks: number): Result {
  const state = copyState(before);
  const events: VersusEvent[] = [];
  for (let left = ticks; left > 0 && state.winners === null; left--) tickOnce(state, events);
  return accept(state, events);
}

/** Each stage is done for both seats before the next begins, so that neither is favoured. */
function tickOnce(state: State, events: VersusEvent[]): void {
  for (const seat of SEATS) deliver(state, seat, events);
  state.ticks++;
  for (const seat of SEATS) {
    const well = soloOf(state, state.sides[seat]);
    if (!isOver(well)) followWell(state, seat, tickWell(well, 1), events);
  }
  const outcome = outcomeOf(state);
  if (!outcome) return;
  state.winners = [...outcome.winners];
  events.push(outcome);
}
