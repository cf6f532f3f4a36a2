import { keyCount } from '@stepcade/core/internal';
import type { FantasyLandAction } from './actions';
import { ITEM_KINDS } from './items';
import { WAYS } from './world';

/** Walking and carrying take so little time that the kit's own check would add a tenth. A bad `player` is unknown. */
export function fastCheck(action: FantasyLandAction): boolean {
  if (action?.type !== 'command' || typeof action.player !== 'string' || keyCount(action) !== 3) return false;
  const { command } = action;
  switch (command?.type) {
    case 'go':
      return WAYS.includes(command.direction) && keyCount(command) === 2;
    case 'take':
    case 'leave':
      return ITEM_KINDS.includes(command.item) && keyCount(command) === 2;
    default:
      return false;
  }
}
