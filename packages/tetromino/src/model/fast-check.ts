import { keyCount } from '@stepcade/core/internal';
import type { Place, TetrominoAction } from './actions';

const isCoordinate = (value: number) => Number.isSafeInteger(value) && !Object.is(value, -0);
const isRotation = (value: number) => isCoordinate(value) && value >= 0 && value <= 3;
const isPosition = ({ x, y, rotation }: Place) => isCoordinate(x) && isCoordinate(y) && isRotation(rotation);

/** How many fields of a common action are right, with its type. It is 0 if any is wrong, and for every other action. */
function validFields(action: TetrominoAction): number {
  switch (action?.type) {
    case 'move':
      return action.direction === 'left' || action.direction === 'right' ? 2 : 0;
    case 'rotate':
      return action.direction === 'cw' || action.direction === 'ccw' ? 2 : 0;
    case 'softDrop':
    case 'hardDrop':
      return 1;
    case 'place':
      return isPosition(action) ? 4 : 0;
    default:
      return 0;
  }
}

/**
 * A key takes so little time that the kit's own check would add an eighth to it. Counting the fields in one place keeps
 * this small, which leaves the compiler room to inline the rules after it.
 */
export function fastCheck(action: TetrominoAction): boolean {
  const fields = validFields(action);
  return fields > 0 && keyCount(action) === fields;
}
