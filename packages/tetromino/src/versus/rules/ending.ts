import { isOver } from '../../model/state';
import type { VersusEvent } from '../model/events';
import { type State, standing } from '../model/state';

/** How the match ends if a tick ends here, or null if it goes on. */
export function outcomeOf(state: State): Extract<VersusEvent, { type: 'gameOver' }> | null {
  const { sides, ticks, config } = state;
  if (isOver(sides['1']) || isOver(sides['2']))
    return { type: 'gameOver', winners: standing(state), cause: 'knockout' };
  return ticks >= config.maxTicks ? { type: 'gameOver', winners: [], cause: 'time' } : null;
}
