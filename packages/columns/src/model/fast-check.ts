import { keyCount } from '@stepcade/core/internal';
import type { ColumnsAction } from './actions';

/** A key takes so little time that the kit's own check would add a tenth to it. */
export function fastCheck(action: ColumnsAction): boolean {
  switch (action?.type) {
    case 'move':
      return (action.direction === 'left' || action.direction === 'right') && keyCount(action) === 2;
    case 'rotate':
      return keyCount(action) === 1;
    default:
      return false;
  }
}
