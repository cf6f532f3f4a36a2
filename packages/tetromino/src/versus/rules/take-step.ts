import type { Result as WellResult } from '../../model/state';
import type { VersusEvent } from '../model/events';
import type { Seat } from '../model/seats';
import type { Side } from '../model/state';

/** Makes a step of the solo game a side's own: its well, and its events. */
export function takeStep(side: Side, player: Seat, step: WellResult, events: VersusEvent[]): void {
  side.table = step.state.table;
  side.piece = step.state.piece;
  for (const event of step.events) events.push({ type: 'well', player, event });
}
