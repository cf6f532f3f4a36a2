import type { MazeAction } from '../model/actions';
import { DIRECTIONS } from '../paths/headings';

/** A steer is only a wish, so every one is legal. */
export const listLegal = (): MazeAction[] => [
  ...DIRECTIONS.map((direction) => ({ type: 'steer', direction }) as const),
  { type: 'tick' },
];
