import { keyCount } from '@stepcade/core/internal';
import type { TetrominoAction } from './actions';

const isCoordinate = (value: number) => Number.isSafeInteger(value) && !Object.is(value, -0);
const isRotation = (value: number) => isCoordinate(value) && value >= 0 && value <= 3;

/** A key takes so little time that the kit's own check would add an eighth to it. */
export function fastCheck(action: TetrominoAction): boolean {
  switch (action?.type) {
    case 'move':
      return (action.direction === 'left' || action.direction === 'right') && keyCount(action) === 2;
    case 'rotate':
      return (action.direction === 'cw' || action.direction === 'ccw') && keyCount(action) === 2;
    case 'softDrop':
      return keyCount(action) === 1;
    case 'place':
      return isCoordinate(action.x) && isCoordinate(action.y) && isRotation(action.rotation) && keyCount(action) === 4;
    default:
      return false;
  }
}
