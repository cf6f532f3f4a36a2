import { accept, reject } from '@stepcade/core/kit';
import { isOver } from '../../model/state';
import { step as stepWell } from '../../rules/step';
import type { VersusInput } from '../model/actions';
import type { VersusEvent } from '../model/events';
import { copyState, type Result, type State, soloOf } from '../model/state';
import { followWell } from './follow-well';

/** Plays an input. It reads and changes only its own seat's side, so the order of two seats' inputs cannot matter. */
export function step(state: State, { player, input }: VersusInput): Result {
  const well = soloOf(state, state.sides[player]);
  if (isOver(well)) return reject(state, 'game-over');
  const result = stepWell(well, input);
  if (!result.ok) return reject(state, result.reason);
  const next = copyState(state);
  const events: VersusEvent[] = [];
  followWell(next, player, result, events);
  return accept(next, events);
}
